import type { Reading } from "../engines/reading/levels.ts";
import { readingRequest, readLine, referralOf, spokenTurns } from "../engines/reading/reading.ts";
import type { ReadingRequest } from "../model/model.ts";
import { toFailure } from "../problem.ts";
import type { SessionEvent } from "./events.ts";
import type { Line, Log } from "./log.ts";
import type { Meter } from "./meter.ts";

export function knownReading({ exchanges, open }: Log, { id, turn }: Line): Reading | undefined {
  return [exchanges[turn - 1], open].find((line) => line?.id === id)?.reading;
}

/** The rater is given what the trainee has heard and no more, so it cannot be shown locked text. */
export function requestFor({ scene, exchanges }: Log, { turn, text }: Omit<Line, "id">): ReadingRequest {
  const dialogue = spokenTurns(exchanges.slice(0, turn - 1));
  return readingRequest({ lang: scene.lang, referral: referralOf(scene), dialogue, line: text });
}

/** Has one line read. A failure is a result too: it is logged, and says nothing about the line. */
export async function runReading(
  log: Log,
  line: Line,
  meter: Meter,
): Promise<SessionEvent & { type: "reading" | "reading-failed" }> {
  try {
    const reading = await readLine(await meter.role("rater"), requestFor(log, line), meter.call);
    return { type: "reading", id: line.id, turn: line.turn, reading, ...meter.take() };
  } catch (error) {
    return { type: "reading-failed", ...line, failure: toFailure(error), ...meter.take() };
  }
}
