import { mean } from "simple-statistics";
import { z } from "zod";
import type { Form } from "../../engines/reading/levels.ts";
import { readingRequest, readLine } from "../../engines/reading/reading.ts";
import { rubricItems } from "../../feedback/rubric/rubric.ts";
import { scoreItem } from "../../feedback/rubric/scoring.ts";
import { transcriptOf } from "../../feedback/transcript.ts";
import type { SpokenTurn } from "../../model/model.ts";
import type { Roles } from "../../model/roles.ts";
import { Problem } from "../../problem.ts";
import { type Figure, figure } from "./figure.ts";
import { BACKGROUND, eachInTurn } from "./play.ts";
import { gaugeOf } from "./reading-figures.ts";
import { auc, bootstrapped, draw } from "./statistics.ts";
import type { LabelledTranscript } from "./transcript-file.ts";

/** The four main behaviours of AnnoMI (Wu et al., 2022). */
const behaviourSchema = z.enum(["question", "reflection", "therapist_input", "other"]);
type Behaviour = z.infer<typeof behaviourSchema>;

/** AnnoMI files affirmations under "other", and an unwelcome opinion under "input". */
const BEHAVIOURS: Record<Form, Behaviour> = {
  open: "question",
  closed: "question",
  reflection: "reflection",
  advice: "therapist_input",
  confrontation: "therapist_input",
  affirmation: "other",
  other: "other",
};

export const AGREEMENT_PARTS = ["lines", "rubric"];

export interface Amounts {
  /** The most turns to code. */
  sample: number;
  /** How many therapist turns are read in a row. The rubric gets so many from a session's middle. */
  turns: number;
  /** The most sessions of each quality to score on the rubric. */
  sessions: number;
  only?: string[];
}

/** A therapist's turn, with the turns before it that are shown with it. */
interface Place extends SpokenTurn {
  session: number;
  before: SpokenTurn[];
  expert?: Behaviour;
}

interface Pair {
  expert: Behaviour;
  coded: Behaviour;
}

/** How well readings and the rubric agree with the people who labelled these transcripts. */
export async function agreementFigures(
  transcripts: LabelledTranscript[],
  { only = AGREEMENT_PARTS, ...amounts }: Amounts,
  roles: Roles,
): Promise<Figure[]> {
  const figures = [
    ...(only.includes("lines") ? await lineFigures(transcripts, amounts, roles) : []),
    ...(only.includes("rubric") ? await rubricFigures(transcripts, amounts, roles) : []),
  ];
  if (figures.length > 0) return figures;
  throw new Problem(
    "invalid_input",
    "transcripts: No therapist turn has a behaviour label, and no sessions differ in quality.",
  );
}

const shuffled = <Item>(items: Item[]) =>
  items
    .map((item, index) => ({ item, lot: draw(index) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);

function turnsOf({ turns }: LabelledTranscript) {
  const clientAt = (index: number) => (turns[index]?.role === "client" ? turns[index].content : "");
  return turns.flatMap(({ role, content, behaviour }, index) => {
    const expert = behaviourSchema.safeParse(behaviour).data;
    const [heard, client] = [clientAt(index - 1), clientAt(index + 1)];
    return role === "therapist" ? { therapist: content, client, heard, expert } : [];
  });
}

/** Turns in a row, each with those before it and the client's words that they began from. */
function placesOf(stretch: ReturnType<typeof turnsOf>, session: number): Place[] {
  const spoken = stretch.map(({ therapist, client }) => ({ therapist, client }));
  const opening = { therapist: "", client: stretch[0]?.heard ?? "" };
  return stretch.map((turn, index) => ({ ...turn, session, before: [opening, ...spoken.slice(0, index)] }));
}

const readAt = ({ rater }: Roles, { before }: Place, line: string) =>
  readLine(rater, readingRequest({ lang: "en", dialogue: before, line }), BACKGROUND);

/** Turns are drawn in stretches, as a session gives them, so that a model reads each one's dialogue only once. */
async function lineFigures(transcripts: LabelledTranscript[], { sample, turns }: Amounts, roles: Roles) {
  const stretches = transcripts
    .map(turnsOf)
    .flatMap((all, session) =>
      all.flatMap((_, at) => (at % turns === 0 ? [placesOf(all.slice(at, at + turns), session)] : [])),
    );
  const labelled = shuffled(stretches)
    .flat()
    .flatMap(({ expert, ...place }) => (expert ? { ...place, expert } : []));
  const reflections = labelled.filter(({ expert }) => expert === "reflection");
  const read = await eachInTurn([...labelled.slice(0, sample).entries()], async ([index, place]) => {
    const others =
      place.expert === "reflection" ? reflections.filter(({ session }) => session !== place.session) : [];
    const other = others[draw(index) % others.length];
    const swapped = other && (await readAt(roles, place, other.therapist));
    return { expert: place.expert, real: await readAt(roles, place, place.therapist), swapped };
  });
  const pairs = read.map(({ expert, real }) => ({ expert, coded: BEHAVIOURS[real.form] }));
  return [
    figure(
      ["behaviour_macro_f1", "Turn codes against the labels, macro-F1", { min: 0.75 }],
      bootstrapped([pairs], macroF1),
    ),
    figure(
      ["reflection_auc", "Real reflections are rated above ones from another session, AUC", { min: 0.85 }],
      auc(
        read.flatMap(({ real, swapped }) => (swapped ? gaugeOf(real) : [])),
        read.flatMap(({ swapped }) => (swapped ? gaugeOf(swapped) : [])),
      ),
    ),
  ].flat();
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

async function rubricFigures(transcripts: LabelledTranscript[], { sessions, turns }: Amounts, roles: Roles) {
  const [high, low] = ["high", "low"].map((wanted) =>
    shuffled(transcripts.filter(({ quality }) => quality === wanted)).slice(0, sessions),
  );
  if (!high?.length || !low?.length) return [];
  const means = async (some: LabelledTranscript[]) =>
    (await eachInTurn(some, (transcript) => rubricMean(transcript, turns, roles))).flat();
  return figure(
    ["quality_auc", "The rubric tells high-quality sessions from low, AUC", { min: 0.9 }],
    auc(await means(high), await means(low)),
  );
}

/** The mean of the items that the debrief scores, or nothing if it scores none. */
async function rubricMean(labelled: LabelledTranscript, length: number, roles: Roles): Promise<number[]> {
  const all = turnsOf(labelled);
  if (all.length === 0) return [];
  const start = Math.max(0, Math.floor((all.length - length) / 2));
  const turns = await eachInTurn(
    [...placesOf(all.slice(start, start + length), 0).entries()],
    async ([index, place]) => ({
      ...place,
      turn: index + 1,
      reading: await readAt(roles, place, place.therapist),
    }),
  );
  const { reviewer } = roles;
  const transcript = transcriptOf("en", turns, reviewer.info);
  const findings = await eachInTurn(rubricItems(), (item) =>
    scoreItem(transcript, item, { reviewer, call: BACKGROUND }),
  );
  const scores = findings.flatMap(({ score }) => score ?? []);
  return scores.length > 0 ? [mean(scores)] : [];
}
