import { inverse, Matrix } from "ml-matrix";
import { softmax } from "../../model/embedded/calibration.ts";

const SHARPNESSES = Array.from({ length: 30 }, (_, step) => step + 1);

export interface Fit {
  /** For each class, a linear score. Their softmax is the classes' probability. */
  levels: { bias: number; weights: number[] }[];
  /** For each sample, the probabilities that a fit to all the others gives it. */
  leftOut: number[][];
}

/**
 * Ridge regression on one-hot classes. With more features than samples it is solved over the samples, which
 * also gives every leave-one-out prediction for nothing. Those set how sharp the probabilities may be.
 */
export function fitRidge(samples: number[][], classes: number[], penalty: number): Fit {
  const raw = new Matrix(samples);
  const means = raw.mean("column");
  const spreads = raw.standardDeviation("column").map((spread) => spread * Math.sqrt(raw.columns) || 1);
  const inputs = raw.subRowVector(means).divRowVector(spreads);
  const targets = Matrix.zeros(raw.rows, Math.max(...classes) + 1);
  for (const [row, column] of classes.entries()) targets.set(row, column, 1);

  // Adding one to every product stands for a constant feature, whose weight is the bias.
  const solver = inverse(inputs.mmul(inputs.transpose()).add(1).add(Matrix.eye(raw.rows).mul(penalty)));
  const duals = solver.mmul(targets);
  const scores = targets.sub(duals.clone().divColumnVector(solver.diag())).to2DArray();

  const probabilities = (sharpness: number, lift = (_level: number) => 0) =>
    scores.map((row) => softmax(row.map((score, level) => score * sharpness + lift(level))));
  const surprise = (sharpness: number) =>
    probabilities(sharpness).reduce((sum, row, at) => sum - Math.log(row[classes[at] ?? 0] ?? 0), 0);
  const sharpness = SHARPNESSES.reduce((best, next) => (surprise(next) < surprise(best) ? next : best));

  const weights = duals.transpose().mmul(inputs).divRowVector(spreads).mul(sharpness);
  const offsets = weights.mmul(Matrix.columnVector(means));
  // Halfway to even odds: a class is not to be overlooked because few lines of it were written.
  const rarity = (level: number) => -Math.log(classes.filter((each) => each === level).length) / 2;
  const levels = duals.sum("column").map((bias, level) => ({
    bias: bias * sharpness - offsets.get(level, 0) + rarity(level),
    weights: weights.getRow(level),
  }));
  return { levels, leftOut: probabilities(sharpness, rarity) };
}
