import type { Critic } from "../engine.ts";
import { opennessRequest, QUESTION_LINES, questionRequest, RAPPORT_LINES } from "./critics.ts";
import { questionInterval, type Settings } from "./settings.ts";
import type { State } from "./state.ts";

export const mediator = {
  openness: {
    interval: (settings) => settings.rapport_interval,
    hasWork: (scene, state) => state.visible < scene.case.experiences.length,
    lines: RAPPORT_LINES,
    request: opennessRequest,
    apply: (scene, state, rating) =>
      rating >= scene.settings.rapport_threshold
        ? { ...state, visible: Math.min(state.visible + 1, scene.case.experiences.length) }
        : state,
  },
  question: {
    interval: questionInterval,
    hasWork: (_scene, state) => !state.internal,
    lines: QUESTION_LINES,
    request: questionRequest,
    apply: (scene, state, rating) =>
      rating >= scene.settings.question_threshold ? { ...state, internal: true } : state,
  },
} satisfies Record<string, Critic<Settings, State>>;

export type CriticName = keyof typeof mediator;
