import { createHash } from "node:crypto";
import { mean, quantile } from "simple-statistics";
import { z } from "zod";
import type { Code } from "../../feedback/codes.ts";
import type { Judge } from "../../feedback/judge.ts";
import { codeLine } from "../../feedback/turns.ts";
import type { Language } from "../../language.ts";
import { Problem } from "../../problem.ts";
import type { Estimate } from "../metrics/interval.ts";

/** The four main behaviours of AnnoMI (Wu et al., 2022). */
const behaviourSchema = z.enum(["question", "reflection", "therapist_input", "other"]);
type Behaviour = z.infer<typeof behaviourSchema>;

/** AnnoMI files affirmations under "other", and an unwelcome opinion under "input". */
const BEHAVIOURS: Record<Code, Behaviour> = {
  open: "question",
  closed: "question",
  reflection: "reflection",
  advice: "therapist_input",
  confrontation: "therapist_input",
  affirmation: "other",
  other: "other",
};

const RESAMPLES = 1000;

export interface LabelledTranscript {
  turns: { role: string; content: string; behaviour?: string | null }[];
}

interface CodingOptions extends Judge {
  /** The most turns to code. */
  sample: number;
  seed?: number;
  lang?: Language;
  onProgress?(done: number, total: number): void;
}

interface Pair {
  expert: Behaviour;
  coded: Behaviour;
}

/** How well the debrief's turn coding agrees with experts, on a seeded sample, with a 95% bootstrap interval. */
export async function measureCoding(
  transcripts: LabelledTranscript[],
  { sample, seed = 1, lang = "en", onProgress, ...judge }: CodingOptions,
): Promise<{ behaviour_macro_f1: Estimate }> {
  const drawn = transcripts
    .flatMap(labelledLines)
    .map((line, index) => ({ ...line, lot: draw(seed, index) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, sample);
  if (drawn.length === 0)
    throw new Problem("invalid_input", "transcripts: No therapist turn has a behaviour label.");

  let done = 0;
  const pairs = await Promise.all(
    drawn.map(async ({ expert, text, heard }) => {
      const code = await codeLine({ lang, text, heard }, judge);
      onProgress?.(++done, drawn.length);
      return { expert, coded: BEHAVIOURS[code] };
    }),
  );
  const resampled = Array.from({ length: RESAMPLES }, (_, round) =>
    macroF1(pairs.flatMap((_, index) => pairs[draw(seed, round, index) % pairs.length] ?? [])),
  );
  const [low, high] = [quantile(resampled, 0.025), quantile(resampled, 0.975)];
  return { behaviour_macro_f1: { value: macroF1(pairs), low, high, n: pairs.length } };
}

function labelledLines({ turns }: LabelledTranscript) {
  return turns.flatMap(({ role, content, behaviour }, index) => {
    const expert = behaviourSchema.safeParse(behaviour).data;
    const before = turns[index - 1];
    const heard = before?.role === "client" ? before.content : undefined;
    return role === "therapist" && expert ? { expert, text: content, heard } : [];
  });
}

const draw = (...keys: number[]) => createHash("sha256").update(keys.join()).digest().readUInt32BE();

/** Over the behaviours that either side used. */
function macroF1(pairs: Pair[]): number {
  const count = (test: (pair: Pair) => boolean) => pairs.filter(test).length;
  return mean(
    behaviourSchema.options.flatMap((label) => {
      const used = count(({ expert }) => expert === label) + count(({ coded }) => coded === label);
      return used > 0 ? (2 * count(({ expert, coded }) => expert === label && coded === label)) / used : [];
    }),
  );
}
