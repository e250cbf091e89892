import { inverse, Matrix, solve } from "ml-matrix";
import { softmax } from "../lib/model/embedded/calibration.ts";

const SHARPNESSES = Array.from({ length: 30 }, (_, step) => step + 1);

export interface Sample {
  features: number[];
  /** Counted from 0. */
  level: number;
  /** Samples that are too alike to test each other, such as the lines of one dialogue, share a group. */
  group: number;
}

export interface Fit {
  /** For each level, a linear score. Their softmax is the levels' probability. */
  levels: { bias: number; weights: number[] }[];
  /** For each sample, the probabilities that a fit to all the other groups gives it. */
  leftOut: number[][];
}

/**
 * Ridge regression on one-hot levels. With more features than samples it is solved over the samples, which
 * also gives the predictions for each left-out group cheaply. Those set how sharp the probabilities may be.
 */
export function fitRidge(samples: Sample[], levelCount: number, penalty: number): Fit {
  const raw = new Matrix(samples.map(({ features }) => features));
  const means = raw.mean("column");
  const spreads = raw.standardDeviation("column").map((spread) => spread * Math.sqrt(raw.columns) || 1);
  const inputs = raw.subRowVector(means).divRowVector(spreads);
  const targets = Matrix.zeros(raw.rows, levelCount);
  for (const [row, { level }] of samples.entries()) targets.set(row, level, 1);

  // Adding one to every product stands for a constant feature, whose weight is the bias.
  const solver = inverse(inputs.mmul(inputs.transpose()).add(1).add(Matrix.eye(raw.rows).mul(penalty)));
  const duals = solver.mmul(targets);
  const scores = targets.clone();
  for (const group of new Set(samples.map((sample) => sample.group))) {
    const rows = samples.flatMap((sample, row) => (sample.group === group ? row : []));
    const errors = solve(solver.selection(rows, rows), duals.subMatrixRow(rows));
    const predicted = targets.subMatrixRow(rows).sub(errors);
    for (const [at, row] of rows.entries()) scores.setRow(row, predicted.getRow(at));
  }

  const probabilities = (sharpness: number) =>
    scores.to2DArray().map((row) => softmax(row.map((score) => score * sharpness)));
  const surprise = (sharpness: number) =>
    probabilities(sharpness).reduce((sum, row, at) => sum - Math.log(row[samples[at]?.level ?? 0] ?? 0), 0);
  const sharpness = SHARPNESSES.reduce((best, next) => (surprise(next) < surprise(best) ? next : best));

  const weights = duals.transpose().mmul(inputs).divRowVector(spreads).mul(sharpness);
  const offsets = weights.mmul(Matrix.columnVector(means));
  const levels = duals.sum("column").map((bias, level) => ({
    bias: bias * sharpness - offsets.get(level, 0),
    weights: weights.getRow(level),
  }));
  return { levels, leftOut: probabilities(sharpness) };
}
