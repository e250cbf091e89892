import { currentRoles } from "../../model/current.ts";
import type { Roles } from "../../model/roles.ts";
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
  const roles = await currentRoles();
  const running = modelCheck();
  if (running && !running.fitness && !running.failure) return;
  const check: ModelCheck = {
    model: [...new Set([roles.speaker.info.name, roles.rater.info.name])].join(", rated by "),
    calls: 0,
  };
  latest().check = check;
  evaluateModel(counted(roles, check), { quick: true })
    .then((evaluation) => (check.fitness = recordFitness(evaluation)))
    .catch((error) => (check.failure = toFailure(error)));
}

function counted({ speaker, rater, ...others }: Roles, check: ModelCheck): Roles {
  const count = () => (check.calls += 1);
  return {
    ...others,
    speaker: { ...speaker, speak: (request, call) => speaker.speak(request, call).finally(count) },
    rater: { ...rater, read: (request, call) => rater.read(request, call).finally(count) },
    reviewer: {
      ...others.reviewer,
      rate: (request, call) => others.reviewer.rate(request, call).finally(count),
    },
  };
}
