import { cancelExperimentAction, continueExperimentAction } from "@/app/(app)/lab/experiments/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { Card } from "@/components/ui/card.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { Form } from "@/components/ui/form.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { counted } from "@/components/ui/words.ts";
import type { Standing } from "@/lib/lab/experiments/control.ts";
import { formatCount } from "@/lib/lab/experiments/cost-words.ts";
import { isActive, PhaseBadge } from "./phase.tsx";
import { Refresher } from "./refresher.tsx";

const EXPLANATIONS = {
  running:
    "You can leave this page. The experiment carries on, and slows down while trainees are practising.",
  stopping: "The turns under way are being played to their end.",
  cancelled: "What was played is kept. The results are from the sessions that finished.",
  interrupted: "The command that was playing it has stopped. Give that command again, or go on here.",
  halted: undefined,
  done: undefined,
};

interface StatusProps {
  standing: Standing;
  turns: number;
  failures: string[];
}

export function ExperimentStatus({ standing, turns, failures }: StatusProps) {
  const { id, phase, size, finished, failed, openTurns, tokens, tokenCap, failure } = standing;
  const active = isActive(phase);
  const capped = !active && phase !== "done" && tokenCap !== null && tokens >= tokenCap;
  return (
    <Card className="flex flex-col gap-3">
      {active && <Refresher sessions={finished} />}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 text-sm">
        <PhaseBadge phase={phase} />
        <p className="mr-auto tabular-nums">
          {formatCount(finished)} of {counted(size, "session")}
          <span className="text-muted">
            {" "}
            · {formatCount(tokens)} tokens
            {tokenCap !== null && phase !== "done" && `, capped at ${formatCount(tokenCap)}`}
          </span>
        </p>
        {phase === "running" && (
          <ActionButton variant="secondary" size="small" action={cancelExperimentAction} input={{ id }}>
            Cancel
          </ActionButton>
        )}
        {!active && !capped && finished < size && (
          <ActionButton size="small" action={continueExperimentAction} input={{ id }}>
            {phase === "done" ? "Try the failed ones again" : "Go on"}
          </ActionButton>
        )}
        {finished > 0 && (
          <ButtonLink variant="secondary" size="small" href={`/lab/experiments/${id}/sessions`}>
            All sessions
          </ButtonLink>
        )}
      </div>
      {phase !== "done" && (
        <ProgressBar label="Progress" value={finished + failed + openTurns / (turns + 1)} max={size} />
      )}
      {EXPLANATIONS[phase] && <p className="text-muted text-sm">{EXPLANATIONS[phase]}</p>}
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      {capped && (
        <Form
          action={continueExperimentAction}
          values={{ id }}
          submit="Raise the cap and go on"
          className="max-w-xs"
        >
          <TextField
            name="tokenCap"
            label="New token cap"
            type="number"
            required
            min={tokens + 1}
            defaultValue={tokens * 2}
          />
        </Form>
      )}
      {failed > 0 && (
        <Notice
          tone="caution"
          action={
            <ButtonLink variant="secondary" size="small" href={`/lab/experiments/${id}/sessions?only=failed`}>
              See which
            </ButtonLink>
          }
        >
          {counted(failed, "session")} failed, and no figure includes {failed === 1 ? "it" : "them"}.{" "}
          {[...new Set(failures)].slice(0, 3).join(" ")}
        </Notice>
      )}
    </Card>
  );
}
