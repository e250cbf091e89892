import type { Engine } from "../engine.ts";
import { appraisalRequest, appraise } from "./appraisal.ts";
import { insight } from "./insight.ts";
import { directedPrompt, promptSchema, speechPrompt } from "./prompt.ts";
import { describe, presets, type Settings, settingsSchema } from "./settings.ts";
import { type Appraisal, afterAppraisal, initialState, type State } from "./state.ts";
import { type CarsView, view } from "./view.ts";

const NO_NOTES = { nonverbal: undefined };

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
  async respond(story, line, stage) {
    const { speaker, call, onText } = stage;
    const { verdict, reading, allNotes } = await appraise(story, line, stage);
    const prompt = directedPrompt(story, line, { verdict, reading }, speaker.info);
    const utterance = await speaker.speak({ ...prompt, onText }, call);
    // The reply has been heard, so it stands even if the notes on it cannot be written.
    const { nonverbal, ...notes } = await allNotes({ prompt, said: utterance }).catch(() => NO_NOTES);
    return { utterance, nonverbal, inner: { topic: "", ...verdict, ...notes } };
  },
  afterReply: afterAppraisal,
  critics: {},
  hasLeft: (state) => state.left,
  upcoming: (story, speaker, typed) => [appraisalRequest(story, typed), speechPrompt(story, typed, speaker)],

  view,
  insight,
  report: (state) => ({ emotion: state.emotion, ended: state.left }),
  outcome: (_scene, state) =>
    state.left ? `Walked out at ${state.emotion}` : `Emotion ${state.emotion} of 100`,
};
