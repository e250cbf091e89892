import { z } from "zod";
import { dataFiles } from "../data-file.ts";
import type { Language } from "../language.ts";
import { type Question, type Scale, scaleSchema } from "../model/scale.ts";
import { promptFile } from "./prompt-file.ts";

const questionSchema = scaleSchema.shape.questions.element;
const levelSchema = questionSchema.shape.levels.element;

const moves = promptFile("moves", questionSchema);

const valuesFile = dataFiles(
  scaleSchema.omit({ questions: true }).extend({
    reportAs: z.string().optional(),
    eachLine: z.boolean().optional(),
    moves: z.record(z.string(), levelSchema.pick({ value: true, label: true, leads: true })),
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
  const { moves: values, reportAs, eachLine, ...range } = valuesFile(`scales/${lang}/${name}.yaml`);
  const question = moveQuestion(lang);
  const levels = question.levels.map((level) => ({ ...level, ...values[level.name] }));
  return { ...range, questions: [{ ...question, reportAs, eachLine, levels }] };
}
