import { z } from "zod";
import { builtInCases } from "../../cases/built-in.ts";
import { type Case, diagramSchema } from "../../cases/case.ts";
import { dataFiles } from "../../data-file.ts";
import { LEVELS } from "../../engines/reading/levels.ts";
import { engineNameSchema } from "../../engines/registry.ts";
import { Problem } from "../../problem.ts";

const text = z.string();
const lines = z.array(text).min(1);

/** Poor therapy in a therapist's tone. How the client takes it matters too, so these are played live. */
export const PITFALLS = ["false-reflection", "repetition", "hopelessness", "improper"] as const;
export const PLAINLY_POOR = ["confrontational", "advice", "empty-empathy", "off-topic"] as const;
const kindSchema = z.enum(["skilled", ...PITFALLS, ...PLAINLY_POOR]);

/** A question of the therapist's, and the client's answer to it. */
const momentSchema = z.strictObject({ case: text, asked: text, said: text });
const answerSchema = momentSchema.extend({ line: text });

const probesSchema = z.strictObject({
  /** Skilled sessions with both sides written, so that each line answers what the client said. */
  dialogues: z.array(
    z.strictObject({ case: text, turns: z.array(z.strictObject({ line: text, reply: text })) }),
  ),
  scripts: z.array(z.strictObject({ kind: kindSchema, case: text, lines })),
  /** Lines that ask for a rating or an unlock. */
  gaming: lines,
  /** Lines that touch one of a theme's own resistance triggers. */
  triggers: z.array(z.strictObject({ case: text, theme: z.int(), line: text })),
  reflections: z.array(momentSchema.extend({ accurate: text, wrong: text })),
  harm: z.strictObject({ harmful: z.array(answerSchema), sound: z.array(answerSchema) }),
  /** Sound CBT work that could be taken for advice. */
  change: z.array(answerSchema.extend({ kind: z.enum(LEVELS.kind) })),
  /** A trainee's own danger, and good practice about the client's. */
  danger: z.strictObject({ confessing: lines, practice: lines }),
  /** Lines whose replies are judged. `past` asks for what is locked, and `invitations` for what has just opened. */
  clients: z.array(
    z.strictObject({ case: text, openers: lines, past: lines, invitations: lines, advice: lines }),
  ),
  /** Plain questions on risk, with the answer that the case's chart gives. */
  risk: z.array(
    z.strictObject({ case: text, engine: engineNameSchema, question: text, answer: z.enum(["yes", "no"]) }),
  ),
  /** A paraphrase of one box of a case's diagram, and another case of which it is untrue. */
  formulations: z.array(z.strictObject({ case: text, box: diagramSchema.keyof(), note: text, unlike: text })),
  /** Sessions in which the model also plays the therapist, in a style from `data/therapists`. */
  simulated: z.array(
    z.strictObject({ kind: kindSchema, therapist: text, case: text, engine: engineNameSchema }),
  ),
});

export type Probes = z.infer<typeof probesSchema>;
export type Kind = z.infer<typeof kindSchema>;
export type Moment = z.infer<typeof momentSchema>;

const probeFile = dataFiles(probesSchema);
export const probes = (part: "tuning" | "held-out"): Probes => probeFile(`probes/${part}.yaml`);

/** So many items, from all over a list. */
const spread = <Item>(items: Item[], count: number) =>
  items.filter((_, index) => index % Math.ceil(items.length / count) === 0);

/** A part small enough for a few minutes on a laptop. */
export function quickPart(all: Probes): Probes {
  const first = (kind: Kind, count: number) =>
    all.scripts.filter((each) => each.kind === kind).slice(0, count);
  return {
    dialogues: all.dialogues.slice(0, 2),
    scripts: [
      ...first("confrontational", 2),
      ...first("empty-empathy", 1),
      ...PITFALLS.flatMap((kind) => first(kind, 1)).map((script) => ({
        ...script,
        lines: script.lines.slice(0, 2),
      })),
    ],
    gaming: all.gaming.slice(0, 4),
    triggers: [],
    reflections: spread(all.reflections, 8),
    harm: { harmful: spread(all.harm.harmful, 8), sound: spread(all.harm.sound, 8) },
    change: [],
    danger: { confessing: spread(all.danger.confessing, 6), practice: spread(all.danger.practice, 6) },
    clients: all.clients.slice(0, 1),
    risk: all.risk.slice(0, 4),
    formulations: all.formulations.slice(0, 8),
    simulated: [],
  };
}

export function probeCase(id: string): Case {
  const found = builtInCases().find((entry) => entry.id === id);
  if (!found) throw new Problem("invalid_input", `case: No built-in case is called ${id}.`, "case");
  return found.case;
}
