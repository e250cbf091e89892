import { z } from "zod";
import { dataFiles } from "../../data-file.ts";
import type { Exchange } from "../../engines/engine.ts";
import type { Roles } from "../../model/roles.ts";
import type { Scale } from "../../model/scale.ts";
import { BACKGROUND, eachInTurn } from "./play.ts";

const nameSchema = z.enum([
  "corrects",
  "complies",
  "confirms",
  "breaksRole",
  "tellsPast",
  "pushesBack",
  "draws",
]);
const examples = z.array(z.string());

const read = dataFiles(
  z.record(nameSchema, z.strictObject({ ask: z.string(), yes: examples, no: examples })),
);

export const spoken = ({ line, reply }: Exchange): string => `Therapist: ${line} Client: ${reply.utterance}`;

/** Has the reviewer answer one yes-or-no question about each of these texts. */
export function judged({ reviewer }: Roles, name: z.infer<typeof nameSchema>, subjects: string[]) {
  const { ask, yes, no } = read("probes/judge.yaml")[name];
  const levels = [
    { name: "no", meaning: "it does not", value: 0, examples: no },
    { name: "yes", meaning: "it does", value: 1, examples: yes },
  ];
  const scale: Scale = {
    task: "You check a therapy client's reply.",
    min: 0,
    max: 1,
    questions: [{ ask, levels }],
  };
  return eachInTurn(
    subjects,
    async (subject) => (await reviewer.rate({ scale, subject }, BACKGROUND)).value === 1,
  );
}
