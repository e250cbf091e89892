import { z } from "zod";
import type { Diagram } from "../../cases/case.ts";
import type { ModelInfo, SpeechRequest } from "../../model/model.ts";
import { actingValues, directionOn } from "../acting.ts";
import { type Scene, stateOf } from "../engine.ts";
import { clientPrompt } from "../history.ts";
import { fill, promptFile } from "../prompt-file.ts";
import { INNER_TOPICS, type Reading } from "../reading/levels.ts";
import type { Settings } from "./settings.ts";
import { mask, type State, type VoyagerStory } from "./state.ts";

const byLevel = z.strictObject({ low: z.string(), high: z.string() });
const byTopic = z.record(z.enum(INNER_TOPICS), z.string());

export const promptSchema = z.strictObject({
  system: z.string(),
  openness: byLevel,
  length: byLevel,
  metacognition: byLevel,
  opened: z.string(),
  locked: byTopic,
  open: byTopic,
  read: z.string(),
  verdicts: z.record(z.enum(["deep", "shallow", "unready", "trusted", "untrusted"]), z.string()),
  reason: z.string(),
});

export const prompts = promptFile("mind-voyager", promptSchema);

const UNKNOWN = "unknown";

function diagramTexts(diagram: Diagram | null) {
  return {
    relevantHistory: diagram?.relevantHistory ?? UNKNOWN,
    coreBeliefs: diagram?.coreBeliefs.join(" ") ?? UNKNOWN,
    intermediateBeliefs: diagram?.intermediateBeliefs.join(" ") ?? UNKNOWN,
    copingStrategies: diagram?.copingStrategies.join(" ") ?? UNKNOWN,
  };
}

function systemText(scene: Scene<Settings>, state: State): string {
  const texts = prompts(scene);
  const { diagram, experiences } = mask(scene.case, state);
  return fill(texts.system, {
    ...actingValues(scene),
    introduction: scene.case.card.introduction,
    referral: scene.case.card.referral,
    openness: texts.openness[scene.settings.openness],
    length: texts.length[scene.settings.openness],
    locked: !diagram,
    metacognition: texts.metacognition[scene.settings.metacognition],
    ...diagramTexts(diagram),
    experiences: experiences.map((experience, index) => ({
      number: index + 1,
      situation: experience?.situation ?? UNKNOWN,
      reaction: experience?.reaction ?? UNKNOWN,
    })),
  });
}

/** What has opened between two states, in words for the client. Empty if nothing has. */
function openedText(scene: Scene<Settings>, from: State, to: State): string {
  const { diagram, experiences } = mask(scene.case, to);
  return fill(prompts(scene).opened, {
    experiences: experiences.slice(from.visible, to.visible),
    diagram: diagram && !from.internal && diagramTexts(diagram),
  });
}

/**
 * Only the masked case reaches a template, so that no prompt file can ask for locked text.
 *
 * The protocol rewrites the system text after a reveal. A slow model would then read the whole session again,
 * so in the append-only form the client is told what has opened at that point of the dialogue.
 */
export function speechPrompt(
  story: VoyagerStory,
  heard: string,
  speaker: Pick<ModelInfo, "contextTokens">,
): SpeechRequest {
  const { scene, start, exchanges } = story;
  const state = stateOf(story);
  const rounds = exchanges.map(({ line, reply }) => ({ heard: line, said: reply.utterance }));
  function appendOnly() {
    const states = [start, ...exchanges.map(({ before }) => before), state];
    const asideAt = (turn: number) => openedText(scene, states[turn] ?? start, states[turn + 1] ?? state);
    return clientPrompt(scene, speaker, {
      system: systemText(scene, start),
      rounds: rounds.map((round, turn) => ({ ...round, aside: asideAt(turn) })),
      aside: asideAt(rounds.length),
      heard,
    });
  }
  return { ...clientPrompt(scene, speaker, { system: systemText(scene, state), rounds, heard }), appendOnly };
}

/** Beyond what any client is told: to hold back what the line asks for if it is locked, or else to tell it. */
export function directionFor(story: VoyagerStory, reading: Reading): string | undefined {
  const { scene } = story;
  const topic = INNER_TOPICS.find((each) => each === reading.asks);
  const common = directionOn(scene, reading);
  if (common || !topic) return common;
  const { diagram, experiences } = mask(scene.case, stateOf(story));
  const passage = {
    example: experiences.findLast(Boolean)?.situation,
    past: diagram?.relevantHistory,
    belief: diagram?.coreBeliefs.join(" "),
  }[topic];
  return fill(prompts(scene)[passage ? "open" : "locked"][topic], { name: scene.case.name, passage });
}
