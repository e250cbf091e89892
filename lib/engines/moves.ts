import { z } from "zod";
import { dataFiles } from "../data-file.ts";
import type { Language } from "../language.ts";
import { levelSchema, type Question, questionSchema, type Scale, scaleSchema } from "../model/scale.ts";
import { promptFile } from "./prompt-file.ts";

const moves = promptFile("moves", questionSchema);

const valuesSchema = z.record(z.string(), levelSchema.pick({ value: true, label: true, leads: true }));

const valuesFile = dataFiles(
  scaleSchema.omit({ questions: true }).extend({
    reportAs: z.string().optional(),
    eachLine: z.boolean().optional(),
    moves: valuesSchema,
    /** What the lines before it add, on average. */
    earlier: valuesSchema.optional(),
  }),
);

/** What kind of move a therapist's line is. */
export function moveQuestion(lang: Language): Question {
  return { ...moves({ lang }), standalone: true };
}

/**
 * A scale that gives a value to each kind of move. The three live ratings all ask this one question, so
 * the embedded model reads its examples once and needs one calibration.
 */
export function moveScale(lang: Language, name: "question" | "openness" | "emotion" | "craft"): Scale {
  const { moves: values, earlier, reportAs, eachLine, ...range } = valuesFile(`scales/${lang}/${name}.yaml`);
  const question = moveQuestion(lang);
  const valued = (given: typeof values) =>
    question.levels.map((level) => ({ ...level, ...given[level.name] }));
  const before = earlier ? [{ ...question, ofEarlier: true, levels: valued(earlier) }] : [];
  return { ...range, questions: [...before, { ...question, reportAs, eachLine, levels: valued(values) }] };
}
