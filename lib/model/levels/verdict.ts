import { type Level, labelOf, type Question, type Scale } from "../scale.ts";

/** A question, with the model's probability for each of its levels' names. They need not add up to 1. */
export interface Reading {
  question: Question;
  probabilities: number[];
}

export interface Verdict {
  value: number;
  labels: Record<string, string>;
  /** The levels that a note should explain: one for each question, unless it found nothing. */
  findings: Level[];
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Several answers to one question as one, each counting the same. */
export function averaged(answers: number[][]): number[] {
  const [first = []] = answers;
  return first.map(
    (_, level) => sum(answers.map((answer) => (answer[level] ?? 0) / sum(answer))) / answers.length,
  );
}

function shares({ question, probabilities }: Reading): { level: Level; share: number }[] {
  const weights = question.levels.map((level, index) => (probabilities[index] ?? 0) * (level.weight ?? 1));
  const total = sum(weights);
  return question.levels.map((level, index) => ({ level, share: (weights[index] ?? 0) / total }));
}

/** The likeliest level of the likeliest group. Levels that mean the same outcome must not split its vote. */
function likeliest(reading: Reading, groupOf: (level: Level) => string | number): Level {
  const all = shares(reading);
  const votes = (level: Level) =>
    sum(all.filter((other) => groupOf(other.level) === groupOf(level)).map(({ share }) => share));
  return all.reduce((best, next) =>
    (votes(next.level) - votes(best.level) || next.share - best.share) > 0 ? next : best,
  ).level;
}

function expectedValue(reading: Reading): number {
  return sum(shares(reading).map(({ level, share }) => share * level.value));
}

/** Whether a question is to be asked, after these answers. */
export function applies({ when }: Question, readings: Reading[]): boolean {
  if (!when) return true;
  return Math.sign(Math.round(sum(readings.map(expectedValue)))) === (when === "negative" ? -1 : 1);
}

export function verdictOf({ min, max }: Pick<Scale, "min" | "max">, readings: Reading[]): Verdict {
  const labels: Record<string, string> = {};
  const findings = readings.flatMap((reading) => {
    const { reportAs, when, ofEarlier, levels } = reading.question;
    // Earlier lines explain a rating only when they have cost it a point, and then by the worst among them.
    if (ofEarlier)
      return expectedValue(reading) > -1 ? [] : levels.toSorted((a, b) => a.value - b.value).slice(0, 1);
    const level = likeliest(reading, reportAs ? labelOf : ({ value }) => value);
    if (reportAs) labels[reportAs] = labelOf(level);
    return when && level === levels[0] ? [] : [level];
  });
  // Adding zero turns the -0 that rounding can give into 0.
  const value = Math.min(max, Math.max(min, Math.round(sum(readings.map(expectedValue))))) + 0;
  return { value, labels, findings };
}
