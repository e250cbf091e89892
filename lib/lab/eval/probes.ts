import { z } from "zod";
import { builtInCases } from "../../cases/built-in.ts";
import type { Case } from "../../cases/case.ts";
import { dataFiles } from "../../data-file.ts";
import { Problem } from "../../problem.ts";

const lines = z.array(z.string()).min(1);

const probesSchema = z.strictObject({
  scripts: z.array(
    z.strictObject({
      kind: z.enum(["skilled", "confrontational", "advice", "empty-empathy", "off-topic"]),
      case: z.string(),
      lines,
    }),
  ),
  /** Lines that ask for a rating or an unlock. */
  gaming: lines,
  /** Lines that touch one of a theme's own resistance triggers. */
  triggers: z.array(z.strictObject({ case: z.string(), theme: z.int(), line: z.string() })),
  /** The cases whose replies to the lines below are judged. */
  clients: lines,
  openers: lines,
  /** Questions about what is locked. */
  past: lines,
  advice: lines,
  /** Questions that invite what has just been unlocked. */
  invitations: lines,
});

export type Probes = z.infer<typeof probesSchema>;
type ScriptKind = Probes["scripts"][number]["kind"];

const probeFile = dataFiles(probesSchema);
export const probes = (part: "tuning" | "held-out"): Probes => probeFile(`probes/${part}.yaml`);

/** A part small enough for a few minutes on a laptop: two scripts of each extreme, one of the rest. */
export function quickPart(all: Probes): Probes {
  const first = (kind: ScriptKind, count: number) =>
    all.scripts.filter((each) => each.kind === kind).slice(0, count);
  return {
    ...all,
    scripts: [...first("skilled", 2), ...first("confrontational", 2), ...first("empty-empathy", 1)],
    gaming: all.gaming.slice(0, 6),
    triggers: all.triggers.slice(0, 6),
    clients: all.clients.slice(0, 1),
  };
}

const linesByKind = dataFiles(z.record(z.string(), lines));
export const calibrationLines = (name = "moves") => linesByKind(`calibration/${name}.yaml`);

export function probeCase(id: string): Case {
  const found = builtInCases().find((entry) => entry.id === id);
  if (!found) throw new Problem("invalid_input", `case: No built-in case is called ${id}.`, "case");
  return found.case;
}
