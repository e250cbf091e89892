import { z } from "zod";
import type { PresetName } from "../engine.ts";

export const settingsSchema = z
  .strictObject({
    initial_emotion_state: z.int().min(1).max(100).meta({
      title: "Emotion at the start",
      description: "How the client feels about being here, from 0 (cannot bear it) to 100 (at ease).",
    }),
    termination_threshold: z.int().min(0).max(99).meta({
      title: "Walk-out line",
      description: "The client leaves when their emotion falls to this or below.",
    }),
  })
  .refine((settings) => settings.termination_threshold < settings.initial_emotion_state, {
    path: ["termination_threshold"],
    error: "must be below the emotion at the start, or the client would leave before the first word",
  });

export type Settings = z.infer<typeof settingsSchema>;

/** A turn moves emotion by 20 at most, so a walk-out takes at least three bad turns on easy, and one on hard. */
export const presets: Record<PresetName, Settings> = {
  easy: { initial_emotion_state: 65, termination_threshold: 5 },
  normal: { initial_emotion_state: 50, termination_threshold: 10 },
  hard: { initial_emotion_state: 35, termination_threshold: 15 },
  custom: { initial_emotion_state: 50, termination_threshold: 10 },
};

export function describe({ initial_emotion_state: start, termination_threshold: line }: Settings): string {
  const room = start - line;
  const slack = room > 45 ? "Forgives a few missteps" : room > 25 ? "Wary" : "Close to leaving already";
  return `${slack}. Starts at ${start} out of 100, and walks out at ${line}.`;
}
