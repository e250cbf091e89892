import { currentModel } from "../../model/current.ts";
import type { Model } from "../../model/model.ts";
import { type Failure, toFailure } from "../../problem.ts";
import { shared } from "../../shared.ts";
import { evaluateModel } from "./evaluation.ts";
import { type Fitness, recordFitness } from "./fitness.ts";

export interface ModelCheck {
  model: string;
  /** How many calls the model has answered so far. */
  calls: number;
  fitness?: Fitness[];
  failure?: Failure;
}

const latest = () => shared("model-check", (): { check?: ModelCheck } => ({}));

export const modelCheck = (): ModelCheck | undefined => latest().check;

/** Runs the short evaluation in the background, behind any trainee, unless one is running. */
export async function startModelCheck(): Promise<void> {
  const model = await currentModel();
  const running = modelCheck();
  if (running && !running.fitness && !running.failure) return;
  const check: ModelCheck = {
    model: [model.info.name, model.judge?.info.name].filter(Boolean).join(", rated by "),
    calls: 0,
  };
  latest().check = check;
  evaluateModel(counted(model, check), { quick: true })
    .then((evaluation) => (check.fitness = recordFitness(evaluation)))
    .catch((error) => (check.failure = toFailure(error)));
}

function counted(model: Model, check: ModelCheck): Model {
  const count = () => (check.calls += 1);
  return {
    ...model,
    speak: (request, call) => model.speak(request, call).finally(count),
    rate: (request, call) => model.rate(request, call).finally(count),
    judge: model.judge && counted(model.judge, check),
  };
}
