import type { RatingRequest } from "../model.ts";
import type { Question } from "../scale.ts";
import { applies, averaged, type Reading } from "./verdict.ts";

/** Of a subject with more lines than this, only the last are read. */
const MAX_LINES = 12;

/** The answer to a question that is not asked. */
export const FIRST_LEVEL = [1];

/** Each level's probability for one subject. They need not add up to 1. */
export type Ask = (question: Question, subject: string) => Promise<number[]>;

function subjectsOf({ subject, earlier = [] }: RatingRequest, { eachLine, ofEarlier }: Question): string[] {
  const own = eachLine ? subject.split("\n") : [subject];
  return (ofEarlier ? earlier : own).slice(-MAX_LINES);
}

/** Puts a scale's questions one at a time, which is how a model too small to name a number gives a rating. */
export async function readingsOf(request: RatingRequest, ask: Ask): Promise<Reading[]> {
  const readings: Reading[] = [];
  for (const question of request.scale.questions) {
    const subjects = applies(question, readings) ? subjectsOf(request, question) : [];
    const answers: number[][] = [];
    for (const subject of subjects) answers.push(await ask(question, subject));
    readings.push({ question, probabilities: answers.length > 0 ? averaged(answers) : FIRST_LEVEL });
  }
  return readings;
}
