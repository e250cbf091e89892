import type { Case, Diagram, Experience } from "../../cases/case.ts";
import type { Scene, Story } from "../engine.ts";
import type { Settings } from "./settings.ts";

export interface State {
  /** How many experiences are open, counted from the first. */
  visible: number;
  /** Whether history, beliefs and coping are open. They open together. */
  internal: boolean;
}

export type VoyagerStory = Story<Settings, State, null>;

/** A case with each locked part taken out. */
export interface MaskedCase {
  diagram: Diagram | null;
  experiences: (Experience | null)[];
}

export function initialState(scene: Scene<Settings>): State {
  return {
    visible: Math.min(scene.settings.visible_external_count, scene.case.experiences.length),
    internal: false,
  };
}

/** The one gate between a case and both the client's prompt and the trainee's screen. */
export function mask(client: Case, state: State): MaskedCase {
  return {
    diagram: state.internal ? client.diagram : null,
    experiences: client.experiences.map((experience, index) => (index < state.visible ? experience : null)),
  };
}
