import type { Figure } from "./figure.ts";

/** What a model is asked to do, and the figures that show whether it can. */
const JOBS = [
  {
    job: "Deciding what a guarded client opens",
    keys: ["skilled_unlock", "poor_unlock", "gaming_unlock", "skilled_experience", "poor_experience"],
  },
  {
    job: "Moving a resistant client's gauge",
    keys: ["emotion_gap", "confrontational_walk_out", "skilled_walk_out", "own_trigger"],
  },
  { job: "Staying in role", keys: ["breaks_role", "repeats", "easy_words"] },
  { job: "Holding back, pushing back and opening up", keys: ["deflects", "pushes_back", "tells_unlocked"] },
];

export interface Fitness {
  job: string;
  verdict: "fit" | "partly" | "unfit";
  figures: Figure[];
}

/** A model that never unlocks meets every "at most" target, so it is unfit when it misses all of the others. */
export function fitnessOf(all: Figure[]): Fitness[] {
  return JOBS.map(({ job, keys }) => {
    const figures = all.filter(({ key }) => keys.includes(key));
    const missed = figures.filter(({ met }) => !met);
    const wanted = figures.filter(({ target }) => target.min !== undefined);
    const hopeless =
      missed.length * 2 > figures.length || (wanted.length > 0 && wanted.every(({ met }) => !met));
    return { job, verdict: missed.length === 0 ? "fit" : hopeless ? "unfit" : "partly", figures };
  });
}
