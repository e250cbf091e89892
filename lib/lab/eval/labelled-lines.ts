import { z } from "zod";
import { dataFiles } from "../../data-file.ts";
import { moveQuestion } from "../../engines/moves.ts";
import { scaleFile } from "../../engines/prompt-file.ts";
import type { Question } from "../../model/scale.ts";

/** The name of a level, by the question that it answers: `moves`, or a file in `data/scales/en`. */
const labelsSchema = z.record(z.string(), z.string().nullable());

const read = dataFiles(
  z.strictObject({
    /** The questions to fit. The model is shown the first. */
    questions: z.array(z.string()).min(1),
    /** How hard the fit is kept from following single lines. Choose it on the tuning probes. */
    penalty: z.number().positive(),
    /** The labels of a group that does not give its own. Null keeps a group out of that question's fit. */
    usually: labelsSchema.default({}),
    groups: z.array(z.strictObject({ are: labelsSchema, lines: z.array(z.string()) })),
  }),
);

function questionNamed(name: string): Question {
  const [question = moveQuestion("en")] = name === "moves" ? [] : scaleFile("en", name).questions;
  return question;
}

/** The lines of `data/calibration/<name>.yaml`, and for each question the level of each, or -1 if it has none. */
export function labelledLines(name: string) {
  const { questions, penalty, usually, groups } = read(`calibration/${name}.yaml`);
  const labelled = groups.flatMap(({ are, lines }) => lines.map((line) => ({ line, ...usually, ...are })));
  return {
    penalty,
    lines: labelled.map(({ line }) => line),
    questions: questions.map((asked) => {
      const question = questionNamed(asked);
      const levelOf = (labels: z.infer<typeof labelsSchema>) =>
        question.levels.findIndex((level) => level.name === labels[asked]);
      return { name: asked, question, levels: labelled.map(levelOf) };
    }),
  };
}
