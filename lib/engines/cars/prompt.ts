import { z } from "zod";
import type { ModelInfo, Prompt } from "../../model/model.ts";
import { withDirection } from "../../model/prompt-parts.ts";
import { actingValues, directionOn } from "../acting.ts";
import { type Scene, stateOf } from "../engine.ts";
import { clientPrompt } from "../history.ts";
import { fill, promptFile } from "../prompt-file.ts";
import type { Reading } from "../reading/levels.ts";
import { type Appraisal, afterAppraisal, type CarsStory, profileOf, type State } from "./state.ts";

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
  return { ...actingValues(scene), ...scene.case.diagram, ...profileOf(scene) };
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

type Room = Pick<ModelInfo, "contextTokens">;

export function speechPrompt({ scene, exchanges }: CarsStory, heard: string, speaker: Room): Prompt {
  const rounds = exchanges.map(({ line, reply }) => ({ heard: line, said: reply.utterance }));
  return clientPrompt(scene, speaker, {
    system: fill(prompts(scene).system, caseValues(scene)),
    rounds,
    heard,
  });
}

/** The prompt for a reply, with the direction that the line's appraisal and its reading give. */
export function directedPrompt(
  story: CarsStory,
  line: string,
  { verdict, reading }: { verdict: Verdict; reading?: Reading },
  speaker: Room,
): Prompt {
  const { scene } = story;
  const texts = prompts(scene);
  const state = stateOf(story);
  const stance = stanceOf(verdict, afterAppraisal(scene, state, verdict));
  const called = reading && directionOn(scene, reading);
  const direction = fill(texts.direction, {
    name: scene.case.name,
    ...verdict,
    intention: verdict.intention || state.intention,
    stance: called && stance !== "leaving" ? called : texts.stances[stance],
  });
  return withDirection(speechPrompt(story, line, speaker), direction);
}
