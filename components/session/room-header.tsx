import { ArrowLeft } from "lucide-react";
import { useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button.tsx";
import { Confirmation } from "@/components/ui/confirmation.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { Mode } from "@/lib/sessions/store.ts";
import { FormulationButton } from "./formulation-button.tsx";
import { useSession } from "./session-context.tsx";

interface RoomHeaderProps {
  mode: Mode;
  branchTurn: number | null;
  formulationOpen: boolean;
}

export function RoomHeader({ mode, branchTurn, formulationOpen }: RoomHeaderProps) {
  const brief = useSession((state) => state.brief);
  const over = useSession((state) => state.view.ending !== undefined);
  return (
    <header className="flex items-center gap-2 border-b py-2 pr-4 pl-2 sm:pr-6 sm:pl-3">
      <ButtonLink href="/" variant="quiet" size="icon" aria-label="Back to the start screen">
        <ArrowLeft />
      </ButtonLink>
      <div className="min-w-0 flex-1">
        <h1 className="truncate font-serif text-xl leading-tight">{brief.name}</h1>
        <p className="truncate text-muted text-xs">
          {branchTurn && (
            <span className="font-medium text-accent">Trying turn {branchTurn} again, answers seen · </span>
          )}
          {brief.engineTitle} · {capitalised(brief.preset)} · {capitalised(mode)}
        </p>
      </div>
      {!over && formulationOpen && <FormulationButton />}
      {!over && <FinishButton />}
    </header>
  );
}

function FinishButton() {
  const finish = useSession((state) => state.finish);
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button variant="secondary" onClick={() => setAsking(true)}>
        Finish
      </Button>
      {asking && (
        <Confirmation
          title="Finish this session?"
          text="You will not be able to add to it. To take a break instead, just leave the page."
          button="Finish session"
          onConfirm={() => {
            setAsking(false);
            finish();
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
