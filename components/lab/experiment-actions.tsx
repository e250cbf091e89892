import { deleteExperimentAction, repeatExperimentAction } from "@/app/(app)/lab/experiments/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { describeCost } from "@/lib/lab/experiments/cost-words.ts";
import type { Cost } from "@/lib/lab/experiments/estimate.ts";

/** `cost` is that of running it again, and absent while there is no model to run it on. */
export function ExperimentActions({ id, cost }: { id: string; cost?: Cost }) {
  return (
    <>
      {cost && (
        <ActionButton
          variant="secondary"
          action={repeatExperimentAction}
          input={{ id }}
          confirm={{
            title: "Run it again?",
            text: `A new experiment plays the same clients, values and therapists on the current model. ${describeCost(cost)}`,
            button: "Start",
          }}
        >
          Run again
        </ActionButton>
      )}
      <ActionButton
        variant="danger"
        action={deleteExperimentAction}
        input={{ id }}
        next="/lab"
        confirm={{
          title: "Delete this experiment?",
          text: "Its results and all of its simulated sessions go for good.",
          button: "Delete experiment",
        }}
      >
        Delete
      </ActionButton>
    </>
  );
}
