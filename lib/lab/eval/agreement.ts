import { mean } from "simple-statistics";
import { z } from "zod";
import type { Code } from "../../feedback/codes.ts";
import type { Dialogue, Judge } from "../../feedback/judge.ts";
import { rubricItems } from "../../feedback/rubric/rubric.ts";
import { scoreItem } from "../../feedback/rubric/scoring.ts";
import { codeLine, linesOf, rateCraft } from "../../feedback/turns.ts";
import { Problem } from "../../problem.ts";
import { type Figure, figure } from "./figure.ts";
import { eachInTurn } from "./play.ts";
import { auc, bootstrapped, draw } from "./statistics.ts";
import type { LabelledTranscript } from "./transcript-file.ts";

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

interface Pair {
  expert: Behaviour;
  coded: Behaviour;
}

export interface Amounts {
  /** The most turns to code. */
  sample: number;
  /** The most therapist turns of a session to debrief. They are taken from its middle. */
  turns: number;
}

/** How well the debrief agrees with the people who labelled these transcripts. */
export async function agreementFigures(
  transcripts: LabelledTranscript[],
  amounts: Amounts,
  judge: Judge,
): Promise<Figure[]> {
  const pairs = await codedPairs(transcripts, amounts.sample, judge);
  const scores = (wanted: string) =>
    eachInTurn(
      transcripts.filter(({ quality }) => quality === wanted),
      (transcript) => rubricMean(dialogueOf(transcript, amounts.turns), judge),
    );
  const figures = [
    figure(
      ["behaviour_macro_f1", "Turn codes against the labels, macro-F1", { min: 0.8 }],
      bootstrapped([pairs], macroF1),
    ),
    figure(
      ["quality_auc", "The rubric tells high-quality sessions from low, AUC", { min: 0.9 }],
      auc((await scores("high")).flat(), (await scores("low")).flat()),
    ),
  ].flat();
  if (figures.length > 0) return figures;
  throw new Problem(
    "invalid_input",
    "transcripts: No therapist turn has a behaviour label, and no sessions differ in quality.",
  );
}

function codedPairs(transcripts: LabelledTranscript[], sample: number, judge: Judge): Promise<Pair[]> {
  const drawn = transcripts
    .flatMap(labelledLines)
    .map((line, index) => ({ ...line, lot: draw(index) }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, sample);
  return Promise.all(
    drawn.map(async ({ expert, text, heard }) => ({
      expert,
      coded: BEHAVIOURS[await codeLine({ lang: "en", text, heard }, judge)],
    })),
  );
}

function labelledLines({ turns }: LabelledTranscript) {
  return turns.flatMap(({ role, content, behaviour }, index) => {
    const expert = behaviourSchema.safeParse(behaviour).data;
    const before = turns[index - 1];
    const heard = before?.role === "client" ? before.content : undefined;
    return role === "therapist" && expert ? { expert, text: content, heard } : [];
  });
}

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

function dialogueOf({ turns }: LabelledTranscript, length: number): Dialogue {
  const all = turns.flatMap(({ role, content }, index) => {
    const next = turns[index + 1];
    return role === "therapist"
      ? { line: content, reply: { utterance: next?.role === "client" ? next.content : "" } }
      : [];
  });
  const start = Math.max(0, Math.floor((all.length - length) / 2));
  return { scene: { lang: "en" }, exchanges: all.slice(start, start + length) };
}

/** The mean of the items that the debrief scores, or nothing if it scores none. */
async function rubricMean(dialogue: Dialogue, judge: Judge): Promise<number[]> {
  let rated: ReturnType<typeof rateTurns> | undefined;
  const rateTurns = () =>
    Promise.all(
      linesOf(dialogue).map(async (line, index) => ({
        ...line,
        ...(await rateCraft(line, judge)),
        turn: index + 1,
      })),
    );
  const findings = await Promise.all(
    rubricItems().map((item) => scoreItem(dialogue, () => (rated ??= rateTurns()), item, judge)),
  );
  const scores = findings.flatMap(({ score }) => score ?? []);
  return scores.length > 0 ? [mean(scores)] : [];
}
