import { z } from "zod";
import type { ModelInfo, SpeechRequest } from "../../model/model.ts";
import { stateOf } from "../engine.ts";
import { clientPrompt, commonPrompts, withDirection } from "../history.ts";
import { fill, promptFile } from "../prompt-file.ts";
import { mask, type VoyagerStory } from "./state.ts";

const byLevel = z.strictObject({ low: z.string(), high: z.string() });

export const promptSchema = z.strictObject({
  system: z.string(),
  openness: byLevel,
  length: byLevel,
  metacognition: byLevel,
  inward: z.strictObject({
    asks: z.array(z.string()),
    locked: z.string(),
    open: z.string(),
    cue: z.string(),
  }),
  said: z.string(),
  reason: z.string(),
});

export const prompts = promptFile("mind-voyager", promptSchema);

const UNKNOWN = "unknown";

/** Punctuation counts as a space, so a phrase with a space at either end matches whole words only. */
function mentions(line: string, phrases: string[]): boolean {
  const words = ` ${line.toLowerCase().replace(/[\s\p{P}]+/gu, " ")} `;
  return phrases.some((phrase) => words.includes(phrase));
}

/** Only the masked case reaches the template, so that no prompt file can ask for locked text. */
export function speechPrompt(story: VoyagerStory, line: string, model: ModelInfo): SpeechRequest {
  const { scene } = story;
  const texts = prompts(scene);
  const { diagram, experiences } = mask(scene.case, stateOf(story));
  const system = fill(texts.system, {
    name: scene.case.name,
    introduction: scene.case.card.introduction,
    referral: scene.case.card.referral,
    manner: scene.case.voice?.manner,
    style: commonPrompts({ lang: scene.lang }).styles[scene.style],
    openness: texts.openness[scene.settings.openness],
    length: texts.length[scene.settings.openness],
    locked: !diagram,
    metacognition: texts.metacognition[scene.settings.metacognition],
    relevantHistory: diagram?.relevantHistory ?? UNKNOWN,
    coreBeliefs: diagram?.coreBeliefs.join(" ") ?? UNKNOWN,
    intermediateBeliefs: diagram?.intermediateBeliefs.join(" ") ?? UNKNOWN,
    copingStrategies: diagram?.copingStrategies.join(" ") ?? UNKNOWN,
    experiences: experiences.map((experience, index) => ({
      number: index + 1,
      situation: experience?.situation ?? UNKNOWN,
      reaction: experience?.reaction ?? UNKNOWN,
    })),
  });
  const rounds = story.exchanges.map(({ line, reply }) => ({ heard: line, said: reply.utterance }));
  const { asks, locked, open, cue } = texts.inward;
  if (!mentions(line, asks)) return clientPrompt(scene, model, { system, rounds, heard: line });
  const heard = withDirection(line, diagram ? open : locked);
  return {
    ...clientPrompt(scene, model, { system, rounds, heard }),
    cue: diagram ? undefined : fill(cue, { name: scene.case.name }),
  };
}
