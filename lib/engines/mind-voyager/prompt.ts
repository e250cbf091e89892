import { z } from "zod";
import type { Diagram } from "../../cases/case.ts";
import type { ModelInfo, SpeechRequest } from "../../model/model.ts";
import { type Scene, stateOf } from "../engine.ts";
import { clientPrompt, commonPrompts, withDirection } from "../history.ts";
import { fill, promptFile } from "../prompt-file.ts";
import { beingTold, nextToTell } from "./material.ts";
import type { Settings } from "./settings.ts";
import { mask, type State, type VoyagerStory } from "./state.ts";
import { type Topic, topicSchema } from "./topic.ts";

const byLevel = z.strictObject({ low: z.string(), high: z.string() });
const byTopic = z.record(topicSchema, z.strictObject({ direction: z.string(), cue: z.string() }));

export const promptSchema = z.strictObject({
  system: z.string(),
  openness: byLevel,
  length: byLevel,
  metacognition: byLevel,
  opened: z.string(),
  locked: byTopic,
  open: byTopic,
  said: z.string(),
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
    name: scene.case.name,
    introduction: scene.case.card.introduction,
    referral: scene.case.card.referral,
    manner: scene.case.voice?.manner,
    style: commonPrompts({ lang: scene.lang }).styles[scene.style],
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
 * The protocol rewrites the system text after a reveal. The embedded model would then read the whole session
 * again, which takes half a minute on a laptop, so it is told what has opened at that point of the dialogue.
 */
export function speechPrompt(
  story: VoyagerStory,
  line: string,
  model: ModelInfo,
  topic?: Topic,
): SpeechRequest {
  const { scene, start, exchanges } = story;
  const state = stateOf(story);
  const appends = model.adapter === "embedded";
  const states = [start, ...exchanges.map(({ before }) => before), state];
  const asideAt = (turn: number) =>
    appends ? openedText(scene, states[turn] ?? start, states[turn + 1] ?? state) : undefined;

  const masked = mask(scene.case, state);
  const said = exchanges.map(({ reply }) => reply.utterance);
  const next = topic && nextToTell(masked, topic, said);
  const lead = topic && prompts(scene)[next ? "open" : "locked"][topic];
  const values = { name: scene.case.name, passage: next?.passage };
  const prompt = clientPrompt(scene, model, {
    system: systemText(scene, appends ? start : state),
    rounds: exchanges.map(({ line, reply }, turn) => ({
      aside: asideAt(turn),
      heard: line,
      said: reply.utterance,
    })),
    aside: asideAt(exchanges.length),
    heard: lead ? withDirection(line, fill(lead.direction, values)) : line,
  });
  const subject =
    said.length > 0 ? beingTold(masked, [...said.slice(-2), line].join(" ")) : scene.case.card.referral;
  const facts = topic ? next?.facts : subject;
  return { ...prompt, cue: lead && fill(lead.cue, values), facts };
}
