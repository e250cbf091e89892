import type { Engine } from "../engine.ts";
import { appraisalRequest, appraise } from "./appraisal.ts";
import { insight } from "./insight.ts";
import { directedPrompt, promptSchema, speechPrompt } from "./prompt.ts";
import { describe, presets, type Settings, settingsSchema } from "./settings.ts";
import { type Appraisal, afterAppraisal, initialState, type State } from "./state.ts";
import { type CarsView, view } from "./view.ts";

/**
 * CARS ("When Clients Stop Following", 2026): a client whose resistance grows out of their diagrams.
 * The paper's corpus of sentence patterns is unpublished, so the utterance follows from the appraisal alone.
 */
export const cars: Engine<Settings, State, Appraisal, CarsView> = {
  title: "Resistant client",
  protocol: "CARS",
  summary: "Weighs every line against their beliefs. Push the wrong way for too long, and they walk out.",
  settingsSchema,
  promptSchema,
  presets,
  defaultPreset: "normal",
  describe,
  canPlay: (client) => client.resistance !== undefined,
  playsThemes: true,

  initialState,
  async respond(story, line, voice) {
    const { model, call, onText } = voice;
    const { verdict, allNotes } = await appraise(story, line, voice);
    const utterance = await model.speak(
      { ...directedPrompt(story, line, verdict, model.info), onText },
      call,
    );
    const { nonverbal, ...notes } = await allNotes();
    return { utterance, nonverbal, inner: { ...verdict, ...notes } };
  },
  afterReply: afterAppraisal,
  critics: {},
  hasLeft: (state) => state.left,
  upcoming: (story, model, typed) => [
    appraisalRequest(story, typed, model),
    speechPrompt(story, typed, model),
  ],

  view,
  insight,
  report: (state) => ({ emotion: state.emotion, ended: state.left }),
  outcome: (_scene, state) =>
    state.left ? `Walked out at ${state.emotion}` : `Emotion ${state.emotion} of 100`,
};
