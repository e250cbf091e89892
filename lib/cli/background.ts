import { supervisedConversation } from "../classroom/assignments/limits.ts";
import { requireWritable } from "../db/connection.ts";
import { startFeedback, startFeedbackService } from "../feedback/service.ts";
import { unfinishedFeedback } from "../feedback/store.ts";
import { resumeExperiments } from "../lab/experiments/control.ts";
import { toFailure } from "../problem.ts";
import { findSession, interruptedSessions, undebriefedSessions } from "../sessions/store.ts";
import { storageFaults } from "../storage-fault.ts";

const PROBE_MS = 2000;

/** Starts what runs without a request, and picks up whatever a stop or a full disk breaks off. */
export function startBackgroundWork(): void {
  startFeedbackService();
  resumeWork();
  storageFaults().once("fault", waitForRoom);
}

function resumeWork(): void {
  for (const session of interruptedSessions()) supervisedConversation(session).resume();
  for (const session of undebriefedSessions()) void startFeedback(session);
  resumeExperiments();
}

/** Nothing is asked of the model again until its answer can be stored. */
function waitForRoom(): void {
  const probe = setInterval(() => {
    try {
      requireWritable();
    } catch {
      return;
    }
    clearInterval(probe);
    storageFaults().once("fault", waitForRoom);
    console.error("The data folder can be written to again.");
    try {
      for (const session of unfinishedFeedback().map(findSession)) if (session) void startFeedback(session);
      resumeWork();
    } catch (error) {
      toFailure(error);
    }
  }, PROBE_MS);
}
