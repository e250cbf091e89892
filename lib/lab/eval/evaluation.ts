import { promptVersion } from "../../engines/prompt-file.ts";
import type { Roles } from "../../model/roles.ts";
import type { Log } from "../../sessions/log.ts";
import { actingFigures, clientFigures, riskFigures } from "./client-figures.ts";
import { criticFigures, triggerFigures } from "./critic-figures.ts";
import { formulationFigures } from "./formulation-figures.ts";
import { pitfallFigures } from "./pitfall-figures.ts";
import { eachInTurn } from "./play.ts";
import { probes, quickPart } from "./probes.ts";
import { dangerFigures, fitFigures, harmFigures } from "./reading-figures.ts";
import { simulatedFigures } from "./simulated.ts";

const PARTS = {
  fit: fitFigures,
  harm: harmFigures,
  danger: dangerFigures,
  critics: criticFigures,
  triggers: triggerFigures,
  formulation: formulationFigures,
  pitfalls: pitfallFigures,
  risk: riskFigures,
  clients: clientFigures,
  simulated: simulatedFigures,
};

/** `acting` judges the replies that the other parts have had the model speak. */
export const PART_NAMES = [...Object.keys(PARTS), "acting"];

export interface EvaluationOptions {
  quick?: boolean;
  /** Use the probes that prompts may be tuned on, instead of the held-out ones. */
  tuning?: boolean;
  /** The parts to run. Default: all. */
  only?: string[];
}

const transcriptOf = ({ scene, exchanges }: Log) => ({
  client: scene.case.name,
  engine: scene.engine,
  turns: exchanges.map(({ line, reply }) => ({ line, reply: reply.utterance })),
});

/** Measures how well a model plays the clients and judges the trainee, in English. */
export async function evaluateModel(
  roles: Roles,
  { quick, tuning, only = PART_NAMES }: EvaluationOptions = {},
) {
  const set = tuning ? "tuning" : "held-out";
  const asked = quick ? quickPart(probes(set)) : probes(set);
  const parts = Object.entries(PARTS).filter(([name]) => only.includes(name));
  const found = await eachInTurn(parts, ([, part]) => part(roles, asked));
  const played = found.flatMap((part) => part.played ?? []);
  return {
    model: roles.speaker.info.name,
    critics: roles.rater.info.name,
    promptVersion: promptVersion("en"),
    probes: set,
    figures: [
      ...found.flatMap(({ figures }) => figures),
      ...(only.includes("acting") ? await actingFigures(roles, played) : []),
    ],
    transcripts: played.map(transcriptOf),
  };
}

export type Evaluation = Awaited<ReturnType<typeof evaluateModel>>;
