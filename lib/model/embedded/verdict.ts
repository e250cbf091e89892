import { type Level, labelOf, type Question, type Scale } from "../scale.ts";

/** A question, with the model's probability for each of its levels' names. They need not add up to 1. */
export interface Reading {
  question: Question;
  probabilities: number[];
}

export interface Verdict {
  value: number;
  labels: Record<string, string>;
  /** For each question, the level that a note should explain. */
  findings: Level[];
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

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

export function expectedValue(reading: Reading): number {
  return sum(shares(reading).map(({ level, share }) => share * level.value));
}

export function verdictOf({ min, max }: Pick<Scale, "min" | "max">, readings: Reading[]): Verdict {
  const labels: Record<string, string> = {};
  const findings = readings.map((reading) => {
    const { reportAs } = reading.question;
    const level = likeliest(reading, reportAs ? labelOf : ({ value }) => value);
    if (reportAs) labels[reportAs] = labelOf(level);
    return level;
  });
  // Adding zero turns the -0 that rounding can give into 0.
  const value = Math.min(max, Math.max(min, Math.round(sum(readings.map(expectedValue))))) + 0;
  return { value, labels, findings };
}
