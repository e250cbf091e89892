import { promptVersion } from "../../engines/prompt-file.ts";
import { judgeOf, type Model } from "../../model/model.ts";
import type { Log } from "../../sessions/log.ts";
import { clientFigures, interviews, logsOf } from "./client-figures.ts";
import { criticFigures } from "./critic-figures.ts";
import { debriefFigures } from "./debrief-figures.ts";
import { BACKGROUND } from "./play.ts";
import { probes, quickPart } from "./probes.ts";
import { simulatedFigures, simulatedSessions } from "./simulated.ts";

export interface EvaluationOptions {
  quick?: boolean;
  /** Use the probes that prompts may be tuned on, instead of the held-out ones. */
  tuning?: boolean;
}

const transcriptOf = ({ scene, exchanges }: Log) => ({
  client: scene.case.name,
  engine: scene.engine,
  turns: exchanges.map(({ line, reply }) => ({ line, reply: reply.utterance })),
});

/** Measures how well a model plays the clients and judges the trainee, in English. */
export async function evaluateModel(model: Model, { quick, tuning }: EvaluationOptions = {}) {
  const part = tuning ? "tuning" : "held-out";
  const asked = quick ? quickPart(probes(part)) : probes(part);
  const critics = await criticFigures(model, asked);
  const debrief = await debriefFigures({ model: judgeOf(model), call: BACKGROUND }, asked);
  const interviewed = await interviews(model, asked);
  const simulated = await simulatedSessions(model, asked);
  const simulatedLogs = simulated.map(({ log }) => log);
  return {
    model: model.info.name,
    critics: judgeOf(model).info.name,
    promptVersion: promptVersion("en"),
    probes: part,
    figures: [
      ...critics,
      ...simulatedFigures(simulated),
      ...clientFigures(interviewed, simulatedLogs),
      ...debrief,
    ],
    transcripts: [...interviewed.flatMap(logsOf), ...simulatedLogs].map(transcriptOf),
  };
}

export type Evaluation = Awaited<ReturnType<typeof evaluateModel>>;
