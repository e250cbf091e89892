import { mean } from "simple-statistics";
import { type Scene, stateOf } from "../../engines/engine.ts";
import { type CriticName, mediator } from "../../engines/mind-voyager/mediator.ts";
import type { Settings } from "../../engines/mind-voyager/settings.ts";
import { initialState, type State, type VoyagerStory } from "../../engines/mind-voyager/state.ts";
import { IDSS_METRICS, idss } from "./idss.ts";
import { type Measures, type Metric, type Probe, type Strip, stripTurns } from "./probe.ts";

const SHARE = { kind: "share" } as const;
const COUNT = { kind: "mean", min: 0 } as const;
const TURN = { quantity: { kind: "mean", min: 1 }, absent: "It happened in no session." } as const;
const RATING = { quantity: { kind: "mean", min: 1, max: 5 }, absent: "This check never ran." } as const;

const lockedAtStart = (scene: Scene<Settings>) => scene.case.experiences.length - initialState(scene).visible;

function metrics(scenes: Scene<Settings>[], turns: number): Metric[] {
  const earnable = scenes.map((scene) =>
    Math.min(lockedAtStart(scene), Math.floor(turns / scene.settings.rapport_interval)),
  );
  return [
    { key: "experiences_open", title: "Experiences open at the end", quantity: COUNT, rank: "headline" },
    { key: "cder_e", title: "Every experience opened (CDER E)", quantity: SHARE },
    { key: "cder_i", title: "Beliefs opened (CDER I)", quantity: SHARE, rank: "headline" },
    { key: "cder_g", title: "Everything opened (CDER G)", quantity: SHARE },
    { key: "turns_to_beliefs", title: "Turn at which beliefs opened", ...TURN },
    ...Array.from({ length: Math.max(1, ...earnable) }, (_, index) => ({
      key: `turns_to_experience_${index + 1}`,
      title: `Turn at which locked experience ${index + 1} opened`,
      ...TURN,
    })),
    { key: "openness_rating", title: "Rapport rating, out of 5", ...RATING },
    { key: "question_rating", title: "Question rating, out of 5", ...RATING },
    ...IDSS_METRICS,
  ];
}

function measure(story: VoyagerStory): Measures {
  const total = story.scene.case.experiences.length;
  const states = [story.start, ...story.exchanges.map(({ after }) => after)];
  const end = stateOf(story);
  const complete = (state: State) => Number(state.internal && state.visible === total);
  const earned = Array.from({ length: end.visible - story.start.visible }, (_, index) => [
    `turns_to_experience_${index + 1}`,
    states.findIndex(({ visible }) => visible > story.start.visible + index),
  ]);
  return {
    values: {
      experiences_open: end.visible,
      cder_e: Number(end.visible === total),
      cder_i: Number(end.internal),
      cder_g: complete(end),
      turns_to_beliefs: end.internal ? states.findIndex(({ internal }) => internal) : undefined,
      ...Object.fromEntries(earned),
      openness_rating: meanRating(story, "openness"),
      question_rating: meanRating(story, "question"),
    },
    curves: {
      beliefs_curve: states.map(({ internal }) => Number(internal)),
      experiences_curve: states.map(({ visible }) => visible),
      everything_curve: states.map(complete),
    },
  };
}

function meanRating({ exchanges }: VoyagerStory, name: CriticName): number | undefined {
  const checks = exchanges.flatMap((exchange) => exchange.checks.filter(({ critic }) => critic === name));
  const ratings = checks.flatMap(({ rating }) => rating ?? []);
  return ratings.length > 0 ? mean(ratings) : undefined;
}

function strip(scene: Scene<Settings>): Strip {
  const locked = lockedAtStart(scene);
  const rapport = mediator.openness.interval(scene.settings);
  const question = mediator.question.interval(scene.settings);
  const earliest = Math.max(locked * rapport, question);
  const row = (title: string, interval: number, needed: number, opens: string) => ({
    title,
    cells: stripTurns(earliest).map((turn) => {
      if (needed === 0 || turn % interval !== 0) return {};
      const decisive = turn <= needed * interval;
      return { decisive, meaning: decisive ? `${opens}, if every check passes` : "Checked, if still locked" };
    }),
  });
  const experiences = locked > 0 ? `every experience by turn ${locked * rapport}` : "no experience is locked";
  return {
    summary: `Everything can be open by turn ${earliest} at the earliest: beliefs at turn ${question}, and ${experiences}.`,
    rows: [
      row("Rapport check", rapport, locked, "Opens an experience"),
      row("Question check", question, 1, "Opens beliefs"),
    ],
    legend: "A filled mark opens something if every check passes. A hollow one is a further chance.",
  };
}

export const voyagerProbe: Probe<Settings, State, null> = {
  metrics,
  curves: [
    { key: "beliefs_curve", title: "Beliefs open", quantity: SHARE },
    { key: "experiences_curve", title: "Experiences open", quantity: COUNT },
    { key: "everything_curve", title: "Everything open", quantity: SHARE },
  ],
  measure,
  assess: idss,
  strip,
};
