import type { ComponentProps, ReactNode } from "react";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

export interface Question {
  title: string;
  text: string;
  button: string;
}

interface ConfirmationProps extends Question, Pick<ComponentProps<typeof Button>, "variant" | "busy"> {
  onConfirm(): void;
  onClose(): void;
  children?: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Confirmation({
  title,
  text,
  button,
  onConfirm,
  onClose,
  children,
  ...look
}: ConfirmationProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="text-muted">{text}</p>
      {children}
      <Button {...look} onClick={onConfirm} className="self-end">
        {button}
      </Button>
    </Dialog>
  );
}
