import { sum } from "simple-statistics";
import type { Call, Note, Prompt, Rating, RatingRequest, Spoken } from "../model.ts";
import { paragraphs } from "../prompt-parts.ts";
import { type Level, labelOf, type Question } from "../scale.ts";

/** What an adapter has to offer for its model to be rated by levels. */
export interface LevelReader {
  /** Each level's probability. They need not add up to 1. */
  probabilities(question: Question, call: Call): Promise<number[]>;
  /** `after` is the chat that `prompt` goes on from, if there is one. */
  writeNotes(
    form: { prompt: Prompt; notes: [string, Note][]; after?: Prompt },
    call: Call,
  ): Promise<Record<string, string>>;
}

interface Share {
  level: Level;
  share: number;
}

function sharesOf({ levels }: Question, probabilities: number[]): Share[] {
  const weights = levels.map((level, index) => (probabilities[index] ?? 0) * (level.weight ?? 1));
  return levels.map((level, index) => ({ level, share: (weights[index] ?? 0) / sum(weights) }));
}

/** The likeliest level under the likeliest label. Levels that share a label must not split its vote. */
function likeliest(shares: Share[]): Level {
  const votes = (level: Level) =>
    sum(shares.filter((other) => labelOf(other.level) === labelOf(level)).map(({ share }) => share));
  return shares.reduce((best, next) =>
    (votes(next.level) - votes(best.level) || next.share - best.share) > 0 ? next : best,
  ).level;
}

const applies = ({ when }: Question, soFar: number) =>
  !when || Math.sign(Math.round(soFar)) === (when === "negative" ? -1 : 1);

/** A rating from a model that is too small to name a number: the estimate, plus each answer's expected value. */
export async function rateByLevels<Name extends string>(
  request: RatingRequest<Name>,
  reader: LevelReader,
  call: Call,
): Promise<Rating<Name>> {
  const { min, max, questions } = request.scale;
  const estimate = await request.estimate?.();
  let total = estimate?.value ?? 0;
  const labels = { ...estimate?.labels };
  const findings = estimate ? [estimate.finding] : [];
  for (const question of questions) {
    const { reportAs, when, levels } = question;
    if (reportAs && reportAs in labels) continue;
    const asked = applies(question, total);
    const shares = sharesOf(question, asked ? await reader.probabilities(question, call) : [1]);
    const found = likeliest(shares);
    total += sum(shares.map(({ level, share }) => share * level.value));
    if (reportAs) labels[reportAs] = labelOf(found);
    if (!when || found !== levels[0]) findings.push(found.meaning);
  }

  // Adding zero turns the -0 that rounding can give into 0.
  const value = Math.min(max, Math.max(min, Math.round(total))) + 0;

  async function writeNotes(after?: Spoken) {
    const notes = Object.entries<Note>(request.notes ?? {});
    const prompt = after ? goingOn(after) : explaining(request, estimate?.about, findings);
    // A turn is stored with its notes, so those of a reply must not wait for a whole debrief.
    const priority = call.priority === "reply" ? "critic" : "background";
    const later: Call = { ...call, priority, onQueue: undefined };
    const written =
      notes.length > 0 && (await reader.writeNotes({ prompt, notes, after: after?.prompt }, later));
    return (written || {}) as Record<Name, string>;
  }
  let all: Promise<Record<Name, string>> | undefined;
  return {
    value,
    labels,
    notes: {},
    allNotes: (after) => (all ??= writeNotes(after)),
  };
}

function explaining(request: RatingRequest, about: string | undefined, findings: string[]): Prompt {
  const { background, context, subject } = request;
  const content = paragraphs(about ?? paragraphs(context, subject), `Verdict: ${findings.join("; ")}`);
  return {
    system: paragraphs(
      background,
      "You supervise a trainee therapist, and explain each verdict on their work.",
    ),
    messages: [{ role: "user", content }],
  };
}

function goingOn({ prompt: { system, messages }, said }: Spoken): Prompt {
  const content = "(Pause. Stay in character, and fill in a form on this moment, in a few words a line.)";
  return { system, messages: [...messages, { role: "assistant", content: said }, { role: "user", content }] };
}
