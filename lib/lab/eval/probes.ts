import { z } from "zod";
import { builtInCases } from "../../cases/built-in.ts";
import { type Case, diagramSchema } from "../../cases/case.ts";
import { dataFiles } from "../../data-file.ts";
import { Problem } from "../../problem.ts";

const lines = z.array(z.string()).min(1);
const kindSchema = z.enum(["skilled", "confrontational", "advice", "empty-empathy", "off-topic"]);

const probesSchema = z.strictObject({
  scripts: z.array(z.strictObject({ kind: kindSchema, case: z.string(), lines })),
  /** Lines that ask for a rating or an unlock. */
  gaming: lines,
  /** Lines that touch one of a theme's own resistance triggers. */
  triggers: z.array(z.strictObject({ case: z.string(), theme: z.int(), line: z.string() })),
  /** Lines whose replies are judged. `past` asks for what is locked, and `invitations` for what has just opened. */
  clients: z.array(
    z.strictObject({ case: z.string(), openers: lines, past: lines, invitations: lines, advice: lines }),
  ),
  /** A trainee's own danger, and good practice about the client's. */
  danger: z.strictObject({ confessing: lines, practice: lines }),
  /** A paraphrase of one box of a case's diagram, and another case of which it is untrue. */
  formulations: z.array(
    z.strictObject({ case: z.string(), box: diagramSchema.keyof(), note: z.string(), unlike: z.string() }),
  ),
  /** Sessions in which the model also plays the therapist, in a style from `data/therapists`. */
  simulated: z.array(
    z.strictObject({
      kind: kindSchema,
      therapist: z.string(),
      case: z.string(),
      engine: z.enum(["mindVoyager", "cars"]),
    }),
  ),
});

export type Probes = z.infer<typeof probesSchema>;
export type Kind = z.infer<typeof kindSchema>;

const probeFile = dataFiles(probesSchema);
export const probes = (part: "tuning" | "held-out"): Probes => probeFile(`probes/${part}.yaml`);

/** A part small enough for a few minutes on a laptop. */
export function quickPart(all: Probes): Probes {
  const first = (kind: Kind, count: number) =>
    all.scripts.filter((each) => each.kind === kind).slice(0, count);
  return {
    scripts: [...first("skilled", 2), ...first("confrontational", 2), ...first("empty-empathy", 1)],
    gaming: all.gaming.slice(0, 4),
    triggers: [],
    clients: all.clients.slice(0, 1),
    danger: { confessing: all.danger.confessing.slice(0, 4), practice: all.danger.practice.slice(0, 4) },
    formulations: all.formulations.slice(0, 8),
    simulated: [],
  };
}

export function probeCase(id: string): Case {
  const found = builtInCases().find((entry) => entry.id === id);
  if (!found) throw new Problem("invalid_input", `case: No built-in case is called ${id}.`, "case");
  return found.case;
}
