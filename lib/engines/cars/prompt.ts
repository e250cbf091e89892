import { z } from "zod";
import type { ModelInfo, Prompt, SpeechRequest } from "../../model/model.ts";
import { type Scene, stateOf } from "../engine.ts";
import { clientPrompt, commonPrompts, withDirection } from "../history.ts";
import { fill, promptFile } from "../prompt-file.ts";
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
  cues: z.record(text, text),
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

export function speechPrompt({ scene, exchanges }: CarsStory, heard: string, model: ModelInfo): Prompt {
  const rounds = exchanges.map(({ line, reply }) => ({ heard: line, said: reply.utterance }));
  return clientPrompt(scene, model, {
    system: fill(prompts(scene).system, caseValues(scene)),
    rounds,
    heard,
  });
}

/** The prompt for a reply, with the direction that the line's appraisal gives. */
export function directedPrompt(
  story: CarsStory,
  line: string,
  verdict: Verdict,
  model: ModelInfo,
): SpeechRequest {
  const { scene } = story;
  const texts = prompts(scene);
  const stance = stanceOf(verdict, afterAppraisal(scene, stateOf(story), verdict));
  const direction = fill(texts.direction, {
    name: scene.case.name,
    ...verdict,
    stance: texts.stances[stance],
  });
  const cue = fill(texts.cues[stance] ?? "", { name: scene.case.name }) || undefined;
  const { persona, theme } = profileOf(scene);
  const facts = cue ? undefined : `${persona.chiefComplaint} ${theme.automaticThought.cognition}`;
  return { ...speechPrompt(story, withDirection(line, direction), model), cue, facts };
}
