import type { Diagram, Resistance, Theme } from "../../cases/case.ts";
import type { Depth } from "../engine.ts";
import { type Appraisal, type CarsStory, profileOf } from "./state.ts";

export interface CarsMoment {
  emotion: number;
  /** How far the gauge moved: the appraisal's change, less what the ends of the gauge cut off. */
  change: number;
  left: boolean;
  /** Present among the answers only. */
  appraisal?: Appraisal;
}

export interface CarsView {
  engine: "cars";
  threshold: number;
  /** The state at the start, then after each turn. */
  moments: CarsMoment[];
  answers?: { diagram: Diagram; theme: Theme; preferences: Resistance["preferences"] };
}

export function view(story: CarsStory, depth: Depth): CarsView {
  const { theme, preferences } = profileOf(story.scene);
  const open = depth === "answers";
  return {
    engine: "cars",
    threshold: story.scene.settings.termination_threshold,
    moments: [
      { emotion: story.start.emotion, change: 0, left: false },
      ...story.exchanges.map(({ before, after, reply }) => ({
        emotion: after.emotion,
        change: after.emotion - before.emotion,
        left: after.left,
        ...(open && { appraisal: reply.inner }),
      })),
    ],
    ...(open && { answers: { diagram: story.scene.case.diagram, theme, preferences } }),
  };
}
