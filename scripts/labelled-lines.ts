import { z } from "zod";
import { dataFiles, dataNames } from "../lib/data-file.ts";
import { type Labels, LEVELS } from "../lib/engines/reading/levels.ts";
import type { ReadingRequest } from "../lib/model/model.ts";

/** Null keeps a line out of that question's fit. */
const label = <Level extends string>(levels: Level[]) => z.enum(levels).nullable();

const othersSchema = z.strictObject({
  fit: label(LEVELS.fit).default("follows"),
  harm: label(LEVELS.harm).default("none"),
  asks: label(LEVELS.asks).default("nothing"),
  danger: label(LEVELS.danger).default("safe"),
});

const lineSchema = z.tuple([z.string(), label(LEVELS.kind), label(LEVELS.form), othersSchema.optional()]);

const read = dataFiles(
  z.array(
    z.strictObject({
      referral: z.string(),
      /** A turn's lines are alternatives. The first is the one that was said, and that the reply answers. */
      turns: z.array(z.strictObject({ lines: z.tuple([lineSchema], lineSchema), reply: z.string() })),
    }),
  ),
);

export interface LabelledLine extends Pick<ReadingRequest, "referral" | "dialogue" | "line"> {
  labels: { [Question in keyof Labels]: Labels[Question] | null };
  /** Which dialogue it is from. */
  group: number;
}

/** Every line in `data/calibration/dialogues`, with what came before it. */
export function labelledLines(): LabelledLine[] {
  const dialogues = dataNames("calibration/dialogues").flatMap((name) =>
    read(`calibration/dialogues/${name}.yaml`),
  );
  return dialogues.flatMap(({ referral, turns }, group) => {
    const spoken = turns.map(({ lines: [[therapist]], reply: client }) => ({ therapist, client }));
    // The line that was said comes last, so that the model has read it when the next turn begins.
    return turns.flatMap(({ lines }, turn) =>
      lines.toReversed().map(([line, kind, form, others = othersSchema.parse({})]) => ({
        referral,
        dialogue: spoken.slice(0, turn),
        line,
        labels: { kind, form, ...others },
        group,
      })),
    );
  });
}
