import type { Engine } from "../engine.ts";
import { insight } from "./insight.ts";
import { mediator } from "./mediator.ts";
import { directionFor, promptSchema, speechPrompt } from "./prompt.ts";
import { describe, presets, type Settings, settingsSchema } from "./settings.ts";
import { initialState, type State } from "./state.ts";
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
  async respond(story, line, { speaker, call, reading, onText }) {
    const direction = async () => directionFor(story, await reading());
    const request = { ...speechPrompt(story, line, speaker.info), direction, onText };
    return { utterance: await speaker.speak(request, call), inner: null };
  },
  afterReply: (_scene, state) => state,
  critics: mediator,
  hasLeft: () => false,
  upcoming: (story, speaker, typed) => [speechPrompt(story, typed, speaker)],

  view,
  insight,
  report: (state) => ({ visible_external_count: state.visible, internal_revealed: state.internal }),
  outcome: (scene, state) =>
    `${state.visible} of ${scene.case.experiences.length} experiences, beliefs ${state.internal ? "open" : "locked"}`,
};
