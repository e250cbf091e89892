import { eq } from "drizzle-orm";
import { db } from "../db/connection.ts";
import { charge } from "../db/ledger.ts";
import { hints } from "../db/schema/feedback.ts";
import { fill, scaleFile } from "../engines/prompt-file.ts";
import type { Language } from "../language.ts";
import { currentModel } from "../model/current.ts";
import { judgeOf, type Note, type Usage } from "../model/model.ts";
import { Problem } from "../problem.ts";
import { nextTurn } from "../sessions/log.ts";
import { readLog, type Session } from "../sessions/store.ts";
import { explains, type Judge } from "./judge.ts";
import { cueSchema, feedbackTexts } from "./prompts.ts";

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

  const { lang } = log.scene;
  const last = log.exchanges.at(-1);
  const call = { priority: "critic", onUsage: (usage: Usage) => charge(session.userId, usage) } as const;
  const text = last
    ? await nudge(lang, last.line, last.reply.utterance, { model: judgeOf(await currentModel()), call })
    : feedbackTexts(lang).hint.opening;
  db().insert(hints).values({ sessionId: session.id, turn, text }).onConflictDoNothing().run();
  return { turn, text };
}

/** It is given spoken words alone, and no case, so it has nothing locked to give away. */
async function nudge(lang: Language, line: string, subject: string, { model, call }: Judge): Promise<string> {
  const { ask, cues, context } = feedbackTexts(lang).hint;
  const notes: Record<string, Note> = explains(model) ? { nudge: { ask, maxWords: 30 } } : {};
  const request = { scale: scaleFile(lang, "cue"), context: fill(context, { line }), subject, notes };
  const rating = await model.rate(request, call);
  return rating.notes.nudge || cues[cueSchema.parse(rating.labels.cue)];
}
