import type { Resistance, Theme } from "../../cases/case.ts";
import { Problem } from "../../problem.ts";
import type { Scene, Story } from "../engine.ts";
import type { Settings } from "./settings.ts";

export interface State {
  emotion: number;
  /** What the client means to do, carried over from the last turn. */
  intention: string | null;
  left: boolean;
}

/** What a therapist's line did inside the client. A note that the model failed to write is empty. */
export interface Appraisal {
  topic: string;
  /** The resistance trigger that the line touched, in the case's words. */
  trigger: string | null;
  /** How the therapist's strategy sits with the client's beliefs. */
  strategy: "confirms" | "conflicts";
  thought: string;
  change: number;
  intention: string;
}

export type CarsStory = Story<Settings, State, Appraisal>;

export function initialState(scene: Scene<Settings>): State {
  return { emotion: scene.settings.initial_emotion_state, intention: null, left: false };
}

export function afterAppraisal(
  scene: Scene<Settings>,
  state: State,
  { change, intention }: Pick<Appraisal, "change" | "intention">,
): State {
  const emotion = Math.min(100, Math.max(0, state.emotion + change));
  return { emotion, intention: intention || null, left: emotion <= scene.settings.termination_threshold };
}

/** The part of the case that this session plays. */
export function profileOf(scene: Scene): Resistance & { theme: Theme } {
  const { resistance, name } = scene.case;
  const theme = resistance?.themes[scene.theme];
  if (!resistance || !theme) throw new Problem("invalid_input", `theme: ${name} has no such theme.`, "theme");
  return { ...resistance, theme };
}
