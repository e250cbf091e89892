import { promptVersion } from "../../engines/prompt-file.ts";
import { judgeOf, type Model } from "../../model/model.ts";
import { clientFigures, clientTranscripts } from "./client-figures.ts";
import { criticFigures } from "./critic-figures.ts";
import { probes, quickPart } from "./probes.ts";

export interface EvaluationOptions {
  quick?: boolean;
  /** Use the probes that prompts may be tuned on, instead of the held-out ones. */
  tuning?: boolean;
}

/** Measures how well a model plays the clients and their critics, in English. */
export async function evaluateModel(model: Model, { quick, tuning }: EvaluationOptions = {}) {
  const part = tuning ? "tuning" : "held-out";
  const asked = quick ? quickPart(probes(part)) : probes(part);
  const critics = await criticFigures(model, asked);
  const transcripts = await clientTranscripts(model, asked);
  return {
    model: model.info.name,
    critics: judgeOf(model).info.name,
    promptVersion: promptVersion("en"),
    probes: part,
    figures: [...critics, ...clientFigures(transcripts, asked)],
    transcripts,
  };
}

export type Evaluation = Awaited<ReturnType<typeof evaluateModel>>;
