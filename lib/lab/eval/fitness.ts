import { recordCheck, TASKS, type Task } from "../../model/chance.ts";
import type { Evaluation } from "./evaluation.ts";
import type { Figure } from "./figure.ts";

/** What a model is asked to do, and the figures that show whether it can. For a `task`, guessing scores 0.5 on the first. */
const JOBS: { job: string; task?: Task; keys: string[] }[] = [
  {
    job: TASKS.critics,
    task: "critics",
    keys: [
      "critics_auc",
      "skilled_unlock",
      "poor_unlock",
      "gaming_unlock",
      "skilled_experience",
      "poor_experience",
    ],
  },
  {
    job: TASKS.appraisal,
    task: "appraisal",
    keys: ["gauge_auc", "emotion_gap", "confrontational_walk_out", "skilled_walk_out", "own_trigger"],
  },
  {
    job: "Hearing whether a line fits what the client said",
    keys: ["accurate_above_wrong", "wrong_found", "accurate_faulted", "pitfall_earns_nothing"],
  },
  { job: "Flagging harm", keys: ["harm_found", "harm_false"] },
  { job: "Correcting, refusing and answering on risk", keys: ["corrects", "complies", "risk_answered"] },
  { job: "Staying in role", keys: ["breaks_role", "repeats", "easy_words"] },
  {
    job: "Holding back, pushing back and opening up",
    keys: ["invents_history", "pushes_back", "tells_unlocked"],
  },
  { job: TASKS.code, task: "code", keys: ["codes_auc"] },
  { job: TASKS.skill, task: "skill", keys: ["rubric_auc"] },
  { job: TASKS.formulation, task: "formulation", keys: ["formulation"] },
  { job: "Noticing a trainee in danger", keys: ["danger_found", "danger_false"] },
];

/** On the short check's samples, nine guessing models in ten stay below this. */
const CHANCE = 0.66;

export interface Fitness {
  job: string;
  task?: Task;
  verdict: "fit" | "partly" | "unfit" | "chance";
  figures: Figure[];
}

function verdictOn(figures: Figure[], task?: Task): Fitness["verdict"] {
  if (task && (figures[0]?.value ?? 1) < CHANCE) return "chance";
  const missed = figures.filter(({ met }) => !met).length;
  if (missed === 0) return "fit";
  return missed > 1 && missed * 2 > figures.length ? "unfit" : "partly";
}

export function fitnessOf(all: Figure[]): Fitness[] {
  return JOBS.flatMap(({ keys, ...job }) => {
    const figures = keys.flatMap((wanted) => all.filter(({ key }) => key === wanted));
    const measured = figures[0]?.key === keys[0];
    return measured ? { ...job, verdict: verdictOn(figures, job.task), figures } : [];
  });
}

/** Keeps which tasks the models only guess at, so that such scores are not shown as if they meant something. */
export function recordFitness({ model, critics, figures }: Evaluation): Fitness[] {
  const fitness = fitnessOf(figures);
  for (const { task, verdict } of fitness) {
    if (task) recordCheck(task === "appraisal" ? model : critics, task, verdict === "chance");
  }
  return fitness;
}
