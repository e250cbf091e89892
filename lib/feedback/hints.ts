import { eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "../db/connection.ts";
import { charge } from "../db/ledger.ts";
import { hints } from "../db/schema/feedback.ts";
import { recentDialogue, spokenTurns } from "../engines/reading/reading.ts";
import { currentRoles } from "../model/current.ts";
import type { Call, Usage } from "../model/model.ts";
import { dialogueLines, FENCE_RULE, materialOf, paragraphs } from "../model/prompt-parts.ts";
import { Problem } from "../problem.ts";
import { type Log, nextTurn } from "../sessions/log.ts";
import { readLog, type Session } from "../sessions/store.ts";
import { feedbackTexts } from "./prompts.ts";

const TURNS_SHOWN = 2;

const nudgeSchema = z.object({ nudge: z.string().trim().min(1).describe("One sentence; at most 30 words") });

export interface Hint {
  turn: number;
  text: string;
}

export function readHints(sessionId: string): Hint[] {
  const { turn, text } = hints;
  return db().select({ turn, text }).from(hints).where(eq(hints.sessionId, sessionId)).orderBy(turn).all();
}

/** One nudge for the turn that comes next. Asking again gives the same one. */
export async function giveHint(session: Session): Promise<Hint> {
  if (session.mode !== "coached") throw new Problem("forbidden", "An exam has no hints.");
  if (session.ending) throw new Problem("conflict", "This session is over.");
  const log = readLog(session);
  const turn = nextTurn(log);
  const given = readHints(session.id).find((hint) => hint.turn === turn);
  if (given) return given;

  const call = { priority: "critic", onUsage: (usage: Usage) => charge(session.userId, usage) } as const;
  const text = turn > 1 ? await nudge(log, call) : feedbackTexts(log.scene.lang).hint.opening;
  db().insert(hints).values({ sessionId: session.id, turn, text }).onConflictDoNothing().run();
  return { turn, text };
}

/** It is given spoken words alone, and no case, so it has nothing locked to give away. */
async function nudge({ scene, exchanges }: Log, call: Call): Promise<string> {
  const { reviewer } = await currentRoles();
  const subject = dialogueLines(recentDialogue(spokenTurns(exchanges.slice(-TURNS_SHOWN)))).join("\n");
  const messages = [{ role: "user" as const, content: materialOf({ subject }) }];
  const system = paragraphs(feedbackTexts(scene.lang).hint.ask, FENCE_RULE);
  return (await reviewer.answer({ system, messages, schema: nudgeSchema }, call)).nudge;
}
