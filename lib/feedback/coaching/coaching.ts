import { z } from "zod";
import { fill } from "../../engines/prompt-file.ts";
import type { Log } from "../../sessions/log.ts";
import { courseOf } from "../course.ts";
import type { CoachingPoint, Findings } from "../findings.ts";
import { feedbackTexts } from "../prompts.ts";
import { askAboutSession, type Judge, type ReadTurn, type Transcript } from "../transcript.ts";
import { selectTurns } from "./selection.ts";

type Comment = Pick<CoachingPoint, "why" | "better">;
type Kind = "strength" | "improvement";

const why = z.string().trim().describe("Why it mattered for this client; at most 35 words");
const better = z.string().trim().describe("The line to say instead, ready to speak; at most 30 words");
const SCHEMAS: Record<Kind, z.ZodType<Comment>> = {
  strength: z.object({ why }),
  improvement: z.object({ why, better }),
};

/** Code picks the turns and quotes them, so the words are always the trainee's own. The model comments. */
export async function coach(log: Log, transcript: Transcript, judge: Judge): Promise<Findings["coaching"]> {
  const { name, diagram } = log.scene.case;
  const { effects } = courseOf(log);
  const chosen = selectTurns(transcript.turns, effects);
  async function point(kind: Kind, { turn, therapist: quote }: ReadTurn): Promise<CoachingPoint> {
    const values = {
      name,
      ...diagram,
      turn,
      line: JSON.stringify(quote),
      effect: effects[turn - 1]?.summary,
    };
    const ask = fill(feedbackTexts(transcript.lang).coaching[kind], values);
    return { turn, quote, ...(await askAboutSession(transcript, { ask, schema: SCHEMAS[kind] }, judge)) };
  }
  const [strengths, improvements] = await Promise.all([
    Promise.all(chosen.strengths.map((turn) => point("strength", turn))),
    Promise.all(chosen.improvements.map((turn) => point("improvement", turn))),
  ]);
  return { strengths, improvements, reading: transcript.coverage };
}
