import { type Check, type Depth, stateOf } from "../engine.ts";
import { type CriticName, mediator } from "./mediator.ts";
import { type MaskedCase, mask, type State, type VoyagerStory } from "./state.ts";

export interface VoyagerMoment extends State {
  checks: Check[];
}

export interface VoyagerView extends MaskedCase {
  engine: "mindVoyager";
  critics: Record<CriticName, { interval: number; threshold: number }>;
  /** The state at the start, then after each turn. */
  moments: VoyagerMoment[];
}

export function view(story: VoyagerStory, depth: Depth): VoyagerView {
  const { case: client, settings } = story.scene;
  const everything = { visible: client.experiences.length, internal: true };
  return {
    engine: "mindVoyager",
    ...mask(client, depth === "answers" ? everything : stateOf(story)),
    critics: {
      openness: { interval: mediator.openness.interval(settings), threshold: settings.rapport_threshold },
      question: { interval: mediator.question.interval(settings), threshold: settings.question_threshold },
    },
    moments: [
      { ...story.start, checks: [] },
      ...story.exchanges.map(({ after, checks }) => ({ ...after, checks })),
    ],
  };
}
