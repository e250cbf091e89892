import { sum } from "simple-statistics";
import { type Form, LEVELS } from "../engines/reading/levels.ts";
import type { Log } from "../sessions/log.ts";
import { wordsIn } from "./words.ts";

const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : undefined);

/** Counts and ratios in the manner of MITI. There are no pass marks, since good CBT asks many questions. */
export function tallyOf(codes: Form[]) {
  const count = (code: Form) => codes.filter((each) => each === code).length;
  const questions = count("open") + count("closed");
  return {
    counts: LEVELS.form.map((code) => ({ code, count: count(code) })),
    reflectionsPerQuestion: ratio(count("reflection"), questions),
    openShare: ratio(count("open"), questions),
  };
}

/** The therapist's share of all the words spoken. */
export function talkShare({ exchanges }: Log): number | undefined {
  const own = sum(exchanges.map(({ line }) => wordsIn(line).length));
  return ratio(own, own + sum(exchanges.map(({ reply }) => wordsIn(reply.utterance).length)));
}
