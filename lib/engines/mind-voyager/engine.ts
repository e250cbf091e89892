import { ratesByLevels } from "../../model/model.ts";
import { type Engine, stateOf } from "../engine.ts";
import { insight } from "./insight.ts";
import { mediator } from "./mediator.ts";
import { promptSchema, speechPrompt } from "./prompt.ts";
import { describe, presets, type Settings, settingsSchema } from "./settings.ts";
import { initialState, type State } from "./state.ts";
import { topicOf, topicRequest } from "./topic.ts";
import { type VoyagerView, view } from "./view.ts";

/** MindVoyager (Findings of ACL 2025): a client whose cognitive diagram opens as the therapist earns it. */
export const mindVoyager: Engine<Settings, State, null, VoyagerView> = {
  title: "Guarded client",
  protocol: "MindVoyager",
  summary: "Keeps most of their story back. Build trust and ask well, and their diagram opens.",
  settingsSchema,
  promptSchema,
  presets,
  defaultPreset: "easy",
  describe,
  canPlay: (client) => client.experiences.length > 0,
  playsThemes: false,

  initialState,
  async respond(story, line, { model, call, onText }) {
    const topic = await topicOf(story.scene.lang, line, model, call);
    const utterance = await model.speak({ ...speechPrompt(story, line, model.info, topic), onText }, call);
    return { utterance, inner: null };
  },
  afterReply: (_scene, state) => state,
  critics: mediator,
  hasLeft: () => false,
  upcoming: (story, model, typed) => [
    speechPrompt(story, typed, model),
    ...(ratesByLevels(model) ? [topicRequest(story.scene.lang, typed)] : []),
    ...Object.values(mediator)
      .filter((critic) => !typed && critic.hasWork(story.scene, stateOf(story)))
      .map((critic) => critic.request(story.scene.lang, [])),
  ],

  view,
  insight,
  report: (state) => ({ visible_external_count: state.visible, internal_revealed: state.internal }),
  outcome: (scene, state) =>
    `${state.visible} of ${scene.case.experiences.length} experiences, beliefs ${state.internal ? "open" : "locked"}`,
};
