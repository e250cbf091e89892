import { z } from "zod";
import { fill } from "../../engines/prompt-file.ts";
import type { Message } from "../../model/model.ts";
import type { Log } from "../../sessions/log.ts";
import { courseOf } from "../course.ts";
import type { CoachingPoint, Findings } from "../findings.ts";
import { askAboutSession, type Judge, readingOf } from "../judge.ts";
import { feedbackTexts } from "../prompts.ts";
import { type RatedTurn, rateCraft } from "../turns.ts";
import { isSkilful, selectTurns } from "./selection.ts";

type Comment = Pick<CoachingPoint, "why" | "better">;
type Kind = "strength" | "improvement";

const why = z.string().trim().describe("Why it mattered for this client; at most 35 words");
const better = z.string().trim().describe("The line to say instead, ready to speak; at most 30 words");
const SCHEMAS: Record<Kind, z.ZodType<Comment>> = {
  strength: z.object({ why }),
  improvement: z.object({ why, better }),
};

const REWRITE_TRIES = 3;
const GOOD_ENOUGH = 4;

/** Code picks the turns and quotes them, so the words are always the trainee's own. The model comments. */
export async function coach(log: Log, turns: RatedTurn[], judge: Judge): Promise<Findings["coaching"]> {
  const reading = readingOf(log, judge.model);
  const chosen = selectTurns(turns, courseOf(log).effects);
  const points = (kind: Kind, about: RatedTurn[]) =>
    Promise.all(
      about.map(async (turn) => ({
        turn: turn.turn,
        quote: turn.text,
        ...(await (reading === "whole" ? comment(log, turn, kind, judge) : commentOnLine(turn, kind, judge))),
      })),
    );
  const [strengths, improvements] = await Promise.all([
    points("strength", chosen.strengths),
    points("improvement", chosen.improvements),
  ]);
  return { strengths, improvements, reading };
}

function comment(log: Log, { turn, lang }: RatedTurn, kind: Kind, judge: Judge): Promise<Comment> {
  const { name, diagram } = log.scene.case;
  const effect = courseOf(log).effects[turn - 1]?.summary;
  const ask = fill(feedbackTexts(lang).coaching[kind], { name, ...diagram, turn, effect });
  return askAboutSession(log, { ask, schema: SCHEMAS[kind] }, judge);
}

/** The reason is the one that goes with the line's manner. The screen adds what the line did to the client. */
async function commentOnLine(turn: RatedTurn, kind: Kind, judge: Judge): Promise<Comment> {
  const { manners, sound } = feedbackTexts(turn.lang).coaching;
  if (kind === "strength") return { why: manners[turn.manner] };
  return { why: isSkilful(turn.manner) ? sound : manners[turn.manner], better: await rewrite(turn, judge) };
}

/** Another answer to the client's words. It must pass the rating that the trainee's line was held to. */
async function rewrite({ lang, heard }: RatedTurn, judge: Judge): Promise<string | undefined> {
  const { rewrite: system, examples, arrival } = feedbackTexts(lang).coaching;
  const messages: Message[] = [
    ...examples.flatMap(({ client, therapist }): Message[] => [
      { role: "user", content: client },
      { role: "assistant", content: therapist },
    ]),
    { role: "user", content: heard ?? arrival },
  ];
  for (let tries = 0; tries < REWRITE_TRIES; tries++) {
    const text = await judge.model.speak({ system, messages }, judge.call);
    const craft = await rateCraft({ lang, text, heard }, judge);
    if (isSkilful(craft.manner) && craft.rating >= GOOD_ENOUGH) return text;
  }
  return undefined;
}
