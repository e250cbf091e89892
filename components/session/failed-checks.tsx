import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { READING_CHECK } from "@/lib/sessions/line.ts";
import { useSession } from "./session-context.tsx";

/** One notice for all the failed checks, so that a bad hour at the provider does not bury the message box. */
export function FailedChecks() {
  const checks = useSession((state) => state.view.failedChecks);
  const retryCheck = useSession((state) => state.retryCheck);
  const [first] = checks;
  if (!first) return null;
  return (
    <Notice
      tone="danger"
      action={
        <Button size="small" variant="secondary" onClick={() => retryCheck(first)}>
          Retry check
        </Button>
      }
    >
      {first.critic === READING_CHECK
        ? `Your line in turn ${first.turn} could not be read, so it has not been checked.`
        : `A check of turn ${first.turn} failed, so it unlocked nothing.`}{" "}
      {first.message}
      {checks.length > 1 && ` ${checks.length - 1} more failed after it.`}
    </Notice>
  );
}
