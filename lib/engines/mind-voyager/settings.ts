import { z } from "zod";
import type { PresetName } from "../engine.ts";

const level = z.enum(["low", "high"]);
const interval = z.int().min(1).max(50);
const threshold = z.int().min(1).max(5);

export const settingsSchema = z.strictObject({
  openness: level.meta({
    title: "Openness",
    description: "How readily the client tells what happened and how it felt.",
  }),
  metacognition: level.meta({
    title: "Self-awareness",
    description:
      "How well the client can notice their own patterns. It picks which question interval applies.",
  }),
  visible_external_count: z.int().min(0).max(50).meta({
    title: "Experiences open at the start",
    description: "How many of the client's experiences need no earning.",
  }),
  rapport_interval: interval.meta({
    title: "Turns between rapport checks",
    description: "Each rapport check that passes opens one more experience.",
  }),
  rapport_threshold: threshold.meta({
    title: "Rapport rating to pass",
    description: "The lowest rating, out of 5, that opens an experience.",
  }),
  low_metacognition_question_check_interval: interval.meta({
    title: "Turns between question checks, low self-awareness",
    description: "One question check that passes opens history, beliefs and coping together.",
  }),
  high_metacognition_question_check_interval: interval.meta({
    title: "Turns between question checks, high self-awareness",
    description: "The same check, for a client who reflects easily.",
  }),
  question_threshold: threshold.meta({
    title: "Question rating to pass",
    description: "The lowest rating, out of 5, that opens history, beliefs and coping.",
  }),
});

export type Settings = z.infer<typeof settingsSchema>;

const MEDIATOR = {
  rapport_interval: 4,
  rapport_threshold: 4,
  low_metacognition_question_check_interval: 2,
  high_metacognition_question_check_interval: 1,
  question_threshold: 4,
};

export const presets: Record<PresetName, Settings> = {
  easy: { openness: "high", metacognition: "high", visible_external_count: 3, ...MEDIATOR },
  normal: { openness: "high", metacognition: "low", visible_external_count: 2, ...MEDIATOR },
  hard: { openness: "low", metacognition: "low", visible_external_count: 1, ...MEDIATOR },
  custom: { openness: "low", metacognition: "high", visible_external_count: 2, ...MEDIATOR },
};

export function questionInterval(settings: Settings): number {
  return settings[`${settings.metacognition}_metacognition_question_check_interval`];
}

export function describe(settings: Settings): string {
  const talk = settings.openness === "high" ? "Talks freely" : "Says little";
  const insight = settings.metacognition === "high" ? "reflects easily" : "finds it hard to look inward";
  const count = settings.visible_external_count;
  const every = questionInterval(settings);
  return (
    `${talk} and ${insight}. ${count} ${count === 1 ? "experience is" : "experiences are"} open at the start, ` +
    `and your question is rated every ${every === 1 ? "turn" : `${every} turns`}.`
  );
}
