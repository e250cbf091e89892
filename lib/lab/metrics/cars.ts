import type { Settings } from "../../engines/cars/settings.ts";
import { type Appraisal, type CarsStory, profileOf, type State } from "../../engines/cars/state.ts";
import { type Scene, stateOf } from "../../engines/engine.ts";
import { scaleFile } from "../../engines/prompt-file.ts";
import { type Measures, type Metric, type Probe, type Strip, stripTurns } from "./probe.ts";

const SHARE = { kind: "share" } as const;
const COUNT = { kind: "mean", min: 0 } as const;
const EMOTION = { kind: "mean", min: 0, max: 100 } as const;

const triggersOf = (scene: Scene) => profileOf(scene).theme.resistanceTriggers;
const triggerKey = (scene: Scene, trigger: string) => `trigger: ${scene.case.name}: ${trigger}`;

function metrics(scenes: Scene<Settings>[]): Metric[] {
  const triggers = new Set(
    scenes.flatMap((scene) => triggersOf(scene).map((each) => triggerKey(scene, each))),
  );
  return [
    { key: "final_emotion", title: "Emotion at the end", quantity: EMOTION, rank: "headline" },
    { key: "walk_out_rate", title: "Walked out", quantity: SHARE, rank: "headline" },
    {
      key: "walk_out_turn",
      title: "Turn of the walk-out",
      quantity: { kind: "mean", min: 1 },
      absent: "No client walked out.",
    },
    { key: "triggers", title: "Triggers touched in a session", quantity: COUNT },
    ...[...triggers].map(
      (key): Metric => ({
        key,
        title: key.replace("trigger: ", ""),
        quantity: COUNT,
        absent: "No session with this client has finished.",
        rank: "detail",
      }),
    ),
  ];
}

function measure(story: CarsStory, turns: number): Measures {
  const end = stateOf(story);
  const played = [story.start, ...story.exchanges.map(({ after }) => after)];
  // A client who has left stays at their last value. Dropping them would make the mean rise as therapy fails.
  const states = end.left ? Array.from({ length: turns + 1 }, (_, turn) => played[turn] ?? end) : played;
  const touched = story.exchanges.flatMap(({ reply }) => reply.inner.trigger ?? []);
  const counts = triggersOf(story.scene).map((trigger) => [
    triggerKey(story.scene, trigger),
    touched.filter((each) => each === trigger).length,
  ]);
  return {
    values: {
      final_emotion: end.emotion,
      walk_out_rate: Number(end.left),
      walk_out_turn: end.left ? story.exchanges.length : undefined,
      triggers: touched.length,
      ...Object.fromEntries(counts),
    },
    curves: {
      emotion_path: states.map(({ emotion }) => emotion),
      walk_out_curve: states.map(({ left }) => Number(left)),
    },
  };
}

function strip({ settings, lang }: Scene<Settings>): Strip {
  const { initial_emotion_state: start, termination_threshold: line } = settings;
  const { min, max } = scaleFile(lang, "emotion");
  const earliest = Math.ceil((start - line) / -min);
  const turns = stripTurns(earliest);
  const worst = turns.map((turn) => {
    if (turn > earliest) return {};
    const text = String(Math.max(0, start + turn * min));
    return turn === earliest ? { text, decisive: true, meaning: "Walks out" } : { text };
  });
  return {
    summary: `The client can walk out at turn ${earliest} at the earliest. Every line is weighed, and moves their emotion by ${max} at most.`,
    rows: [
      {
        title: "Emotion at best",
        cells: turns.map((turn) => ({ text: String(Math.min(100, start + turn * max)) })),
      },
      { title: "Emotion at worst", cells: worst },
    ],
    legend: "The filled mark is the earliest walk-out.",
  };
}

export const carsProbe: Probe<Settings, State, Appraisal> = {
  metrics,
  curves: [
    { key: "emotion_path", title: "Emotion", quantity: EMOTION },
    { key: "walk_out_curve", title: "Walked out", quantity: SHARE },
  ],
  measure,
  strip,
};
