import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { markedCase } from "../../../e2e/marked-case.ts";
import { playedLog } from "../../../e2e/played-log.ts";
import { createSetup } from "../../sessions/setup.ts";
import { PROBES } from "./probes.ts";

describe("MindVoyager", () => {
  const probe = PROBES.mindVoyager;
  const setup = (preset, settings) => createSetup(markedCase(3), { engine: "mindVoyager", preset, settings });

  test("a session's measures are those of its ratings", () => {
    // On hard, questions are rated on even turns until one passes (1, 3, 4), and rapport on every fourth (3, 5, 4).
    const { values, curves } = probe.measure(
      playedLog(setup("hard"), [5, 1, 5, 3, 5, 4, 1, 5, 1, 1, 1, 4]),
      12,
    );
    expect(values).toEqual({
      experiences_open: 3,
      cder_e: 1,
      cder_i: 1,
      cder_g: 1,
      turns_to_beliefs: 6,
      turns_to_experience_1: 8,
      turns_to_experience_2: 12,
      openness_rating: 4,
      question_rating: 8 / 3,
    });
    expect(curves.experiences_curve).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3]);
    expect(curves.beliefs_curve.join("")).toBe("0000001111111");
    expect(curves.everything_curve.join("")).toBe("0000000000001");
  });

  test("what never opened has no turn, and a check that never ran no rating", () => {
    const { values } = probe.measure(playedLog(setup("easy"), [2, 3]), 2);
    expect(values).toEqual({ experiences_open: 3, cder_e: 1, cder_i: 0, cder_g: 0, question_rating: 2.5 });
  });

  test("the strip's checks and earliest turn are those of the engine itself", () => {
    const interval = fc.integer({ min: 1, max: 6 });
    const settings = fc.record({
      metacognition: fc.constantFrom("low", "high"),
      visible_external_count: fc.integer({ min: 0, max: 4 }),
      rapport_interval: interval,
      low_metacognition_question_check_interval: interval,
      high_metacognition_question_check_interval: interval,
    });
    fc.assert(
      fc.property(settings, (values) => {
        const scene = setup("easy", values);
        const { summary, rows } = probe.strip(scene);
        const play = (rating) => playedLog(scene, Array(rows[0].cells.length).fill(rating));
        const checked = (log, name) =>
          log.exchanges.map(({ checks }) => checks.some(({ critic }) => critic === name));
        for (const [row, name] of ["openness", "question"].entries()) {
          expect(rows[row].cells.map((cell) => "meaning" in cell)).toEqual(checked(play(1), name));
          expect(rows[row].cells.map((cell) => cell.decisive === true)).toEqual(checked(play(5), name));
        }
        expect(summary).toContain(`by turn ${probe.measure(play(5)).curves.everything_curve.indexOf(1)} at`);
      }),
    );
  });
});

describe("CARS", () => {
  const probe = PROBES.cars;
  const setup = (settings) => createSetup(markedCase(), { engine: "cars", settings });

  test("a client who walks out stays in the path at their last value", () => {
    const log = playedLog(setup(), [5, -20, -20, -6, 20]);
    for (const turn of [1, 3]) log.exchanges[turn].reply.inner.trigger = "trigger-two";
    expect(probe.measure(log, 6)).toEqual({
      values: {
        final_emotion: 9,
        walk_out_rate: 1,
        walk_out_turn: 4,
        triggers: 2,
        "trigger: Mark: trigger-one": 0,
        "trigger: Mark: trigger-two": 2,
      },
      curves: { emotion_path: [50, 55, 35, 15, 9, 9, 9], walk_out_curve: [0, 0, 0, 0, 1, 1, 1] },
    });
  });

  test("a session that merely ended early is not carried on", () => {
    expect(probe.measure(playedLog(setup(), [5]), 6).curves.emotion_path).toEqual([50, 55]);
  });

  test("the strip's earliest walk-out is that of the engine itself", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 100 }), fc.nat(99), (start, line) => {
        const scene = setup({ initial_emotion_state: start, termination_threshold: line % start });
        const { length } = playedLog(scene, Array(10).fill(-20)).exchanges;
        expect(probe.strip(scene).summary).toContain(`at turn ${length} at`);
      }),
    );
  });
});
