import { startFeedbackService } from "../feedback/service.ts";
import { resumeExperiments } from "../lab/experiments/control.ts";
import { resumeSessions } from "../sessions/live.ts";

/** Starts what runs without a request, and picks up whatever the last stop broke off. */
export function startBackgroundWork(): void {
  startFeedbackService();
  resumeSessions();
  resumeExperiments();
}
