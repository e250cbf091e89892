import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Confirmation } from "@/components/ui/confirmation.tsx";

interface RemoveButtonProps {
  what: string;
  /** The draft saves itself, so a slip of the hand would be for good. */
  ask: boolean;
  size: "icon" | "small";
  onRemove(): void;
  children: ReactNode;
}

export function RemoveButton({ what, ask, size, onRemove, children }: RemoveButtonProps) {
  const [asking, setAsking] = useState(false);
  const remove = () => {
    setAsking(false);
    onRemove();
  };
  return (
    <>
      <Button
        variant="quiet"
        size={size}
        aria-label={`Remove ${what}`}
        onClick={ask ? () => setAsking(true) : remove}
      >
        {children}
      </Button>
      {asking && (
        <Confirmation
          title={`Remove ${what}?`}
          text="Its text is taken out of the draft."
          button="Remove"
          variant="danger"
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
