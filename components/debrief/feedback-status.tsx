import { clsx } from "clsx";
import { LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { requestFeedbackAction } from "@/app/(app)/sessions/[id]/actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { useDebrief } from "./debrief-context.ts";

export interface PartState {
  pending: boolean;
  failure?: string;
}

const STATUS = {
  unasked: "No feedback has been asked for",
  running: "Writing the feedback…",
  ready: "Feedback is ready",
  incomplete: "Some feedback is missing",
};

export function FeedbackStatus() {
  const { feedback, ending } = useDebrief();
  return (
    <div className="flex items-center gap-3 text-xs max-sm:basis-full">
      <p
        role="status"
        className={feedback.status === "incomplete" ? "font-medium text-danger" : "text-muted"}
      >
        {STATUS[feedback.status]}
      </p>
      {feedback.status === "unasked" && ending && <RequestButton>Ask for feedback</RequestButton>}
    </div>
  );
}

export function RequestButton({ children }: { children: ReactNode }) {
  const { sessionId, setFeedback } = useDebrief();
  const { run, pending, failure } = useAction(requestFeedbackAction, setFeedback);
  return (
    <>
      <Button
        variant="secondary"
        size="small"
        className="print:hidden"
        busy={pending}
        onClick={() => run({ sessionId })}
      >
        {children}
      </Button>
      {failure && <Notice tone="danger">{failure.message}</Notice>}
    </>
  );
}

/** A mark on a tab whose part is on its way, or has failed. The part itself says so in words. */
export function PartMark({ part }: { part?: PartState }) {
  const place = "absolute top-1.5 -right-2.5 size-2.5";
  if (part?.failure) return <TriangleAlert className={clsx(place, "text-danger")} />;
  return part?.pending && <LoaderCircle className={clsx(place, "motion-safe:animate-spin")} />;
}

/** Why a part of the feedback is not all there, if it is not. */
export function PartNotice({ part, name }: { part: PartState; name: string }) {
  const { status } = useDebrief().feedback;
  if (part.failure) {
    return (
      <Notice tone="danger" action={<RequestButton>Retry</RequestButton>}>
        The model could not finish {name}. {part.failure}
      </Notice>
    );
  }
  if (status === "unasked") return <Notice>Nobody has asked the model for {name} yet.</Notice>;
  if (!part.pending) return null;
  return (
    <div className="flex flex-col gap-2 text-muted text-sm">
      <p>The model is working on {name}. You can leave this page meanwhile.</p>
      <ProgressBar label={`Working on ${name}`} />
    </div>
  );
}
