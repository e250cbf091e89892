import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { markedCase, textsIn } from "../../../e2e/marked-case.ts";
import { playedLog, readingOf } from "../../../e2e/played-log.ts";
import { requestFor } from "../../sessions/reading.ts";
import { createSetup } from "../../sessions/setup.ts";
import { stateOf } from "../engine.ts";
import { LEVELS } from "../reading/levels.ts";
import { mindVoyager } from "./engine.ts";
import { directionFor, speechPrompt } from "./prompt.ts";

const MODEL = { contextTokens: 32_000 };
const setupOf = (choices, experiences = 5) =>
  createSetup(markedCase(experiences), { engine: "mindVoyager", ...choices });
const criticsByTurn = (log) =>
  log.exchanges.map(({ checks }) => checks.map(({ critic }) => critic).join("+"));

const between = (min, max) => fc.integer({ min, max });
const anySession = fc
  .record({
    settings: fc.record({
      openness: fc.constantFrom("low", "high"),
      metacognition: fc.constantFrom("low", "high"),
      visible_external_count: between(0, 7),
      rapport_interval: between(1, 5),
      rapport_threshold: between(1, 5),
      question_threshold: between(1, 5),
      low_metacognition_question_check_interval: between(1, 5),
      high_metacognition_question_check_interval: between(1, 5),
    }),
    experiences: between(1, 6),
    ratings: fc.array(between(1, 5), { maxLength: 20 }),
  })
  .map(({ settings, experiences, ratings }) => ({
    settings,
    experiences,
    ratings,
    log: playedLog(setupOf({ settings }, experiences), ratings),
  }));

describe("presets", () => {
  test.each([
    ["easy", "high", "high", 3],
    ["normal", "high", "low", 2],
    ["hard", "low", "low", 1],
    ["custom", "low", "high", 2],
  ])("%s has the protocol's defaults", (preset, openness, metacognition, visible) => {
    expect(setupOf({ preset }).settings).toEqual({
      openness,
      metacognition,
      visible_external_count: visible,
      low_metacognition_question_check_interval: 2,
      high_metacognition_question_check_interval: 1,
      rapport_interval: 4,
      rapport_threshold: 4,
      question_threshold: 4,
    });
  });

  test("one session's settings never reach another", () => {
    setupOf({ preset: "hard", settings: { rapport_interval: 1 } });
    expect(setupOf({ preset: "hard" }).settings.rapport_interval).toBe(4);
  });

  test.each(["openness", "metacognition"])("%s changes how the client is told to talk", (key) => {
    const [low, high] = ["low", "high"].map(
      (level) => speechPrompt(playedLog(setupOf({ settings: { [key]: level } }), []), "Hello", MODEL).system,
    );
    expect(low).not.toBe(high);
  });
});

describe("the mediator", () => {
  test("on hard, checks the question every second turn and rapport every fourth", () => {
    const log = playedLog(setupOf({ preset: "hard" }), [3, 3, 3, 3, 3, 4, 3, 4]);
    expect(criticsByTurn(log)).toEqual([
      "",
      "question",
      "",
      "openness+question",
      "",
      "question",
      "",
      "openness",
    ]);
    expect(stateOf(log)).toEqual({ visible: 2, internal: true });
  });

  test("runs a critic exactly on its interval, while it has something left to unlock", () => {
    fc.assert(
      fc.property(anySession, ({ settings, experiences, log }) => {
        const interval = settings[`${settings.metacognition}_metacognition_question_check_interval`];
        for (const [index, { checks, before }] of log.exchanges.entries()) {
          const ran = (name) => checks.some(({ critic }) => critic === name);
          expect(ran("openness")).toBe(
            (index + 1) % settings.rapport_interval === 0 && before.visible < experiences,
          );
          expect(ran("question")).toBe((index + 1) % interval === 0 && !before.internal);
        }
      }),
    );
  });

  test("opens one experience or the whole diagram on a pass, and nothing otherwise", () => {
    fc.assert(
      fc.property(anySession, ({ settings, experiences, log }) => {
        expect(log.start).toEqual({
          visible: Math.min(settings.visible_external_count, experiences),
          internal: false,
        });
        for (const { checks, before, after } of log.exchanges) {
          const passed = (name, threshold) =>
            checks.some(({ critic, rating }) => critic === name && rating >= threshold);
          expect(after).toEqual({
            visible: before.visible + Number(passed("openness", settings.rapport_threshold)),
            internal: before.internal || passed("question", settings.question_threshold),
          });
        }
      }),
    );
  });
});

describe("the mask", () => {
  test("keeps locked text out of every model call and of the view, and lets earned text in", () => {
    fc.assert(
      fc.property(anySession, ({ log }) => {
        const { diagram, experiences, resistance } = log.scene.case;
        const { visible, internal } = stateOf(log);
        const earned = textsIn([experiences.slice(0, visible), internal && diagram]);
        const locked = textsIn([experiences.slice(visible), !internal && diagram, resistance]);
        const request = speechPrompt(log, "Hello", MODEL);
        const prompt = JSON.stringify(request);
        const view = JSON.stringify(mindVoyager.view(log, "earned"));
        const others = JSON.stringify([
          request.appendOnly(),
          LEVELS.asks.map((asks) => directionFor(log, readingOf({ asks }))),
          requestFor(log, { turn: log.exchanges.length + 1, text: "Hello" }),
          mindVoyager.upcoming(log, MODEL, ""),
          Object.values(mindVoyager.critics).map((critic) => critic.request("en", log.exchanges)),
        ]);
        expect(earned.filter((text) => !prompt.includes(text) || !view.includes(text))).toEqual([]);
        expect(locked.filter((text) => (prompt + view + others).includes(text))).toEqual([]);
      }),
    );
  });

  test('reads "unknown" for the four inner elements and for both halves of each locked experience', () => {
    const { system } = speechPrompt(playedLog(setupOf({ preset: "normal" }), []), "Hello", MODEL);
    expect(system.match(/: unknown/g)).toHaveLength(4 + 2 * 3);
  });

  test("changes the system prompt after a reveal, and only then", () => {
    fc.assert(
      fc.property(anySession, ({ log }) => {
        const systemAfter = (turn) =>
          speechPrompt({ ...log, exchanges: log.exchanges.slice(0, turn) }, "Hi", MODEL).system;
        for (const [index, { before, after }] of log.exchanges.entries()) {
          const revealed = before.visible !== after.visible || before.internal !== after.internal;
          expect(systemAfter(index + 1) !== systemAfter(index)).toBe(revealed);
        }
      }),
      { numRuns: 30 },
    );
  });
});
