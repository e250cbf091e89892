import { z } from "zod";
import type { ModelInfo, Prompt } from "../../model/model.ts";
import type { Scene } from "../engine.ts";
import { clientPrompt, commonPrompts, withDirection } from "../history.ts";
import { fill, promptFile } from "../prompt-file.ts";
import { type Appraisal, type CarsStory, profileOf, type State } from "./state.ts";

const text = z.string();

export const promptSchema = z.strictObject({
  system: text,
  direction: text,
  stances: z.strictObject({
    leaving: text,
    hurt: text,
    pushed: text,
    guarded: text,
    warming: text,
    open: text,
  }),
  profile: text,
  context: text,
  asks: z.strictObject({ trigger: text, dislike: text, like: text }),
  none: text,
  notes: z.strictObject({ topic: text, thought: text, intention: text, nonverbal: text }),
});

export const prompts = promptFile("cars", promptSchema);

export function caseValues(scene: Scene) {
  return {
    name: scene.case.name,
    manner: scene.case.voice?.manner,
    style: commonPrompts({ lang: scene.lang }).styles[scene.style],
    ...scene.case.diagram,
    ...profileOf(scene),
  };
}

/** What is known of an appraisal before the client speaks. Notes that are still to be written are empty. */
export type Verdict = Omit<Appraisal, "topic">;

function stanceOf({ change }: Verdict, { emotion, left }: State) {
  if (left) return "leaving";
  if (change <= -10) return "hurt";
  if (change <= -3) return "pushed";
  if (change < 2 || emotion < 35) return "guarded";
  return emotion < 70 ? "warming" : "open";
}

/** The therapist's line with the direction that its appraisal gives. */
export function directed(scene: Scene, line: string, verdict: Verdict, after: State): string {
  const texts = prompts(scene);
  const stance = texts.stances[stanceOf(verdict, after)];
  return withDirection(line, fill(texts.direction, { name: scene.case.name, ...verdict, stance }));
}

export function speechPrompt({ scene, exchanges }: CarsStory, heard: string, model: ModelInfo): Prompt {
  const rounds = exchanges.map(({ line, reply }) => ({ heard: line, said: reply.utterance }));
  return clientPrompt(scene, model, {
    system: fill(prompts(scene).system, caseValues(scene)),
    rounds,
    heard,
  });
}
