import fc from "fast-check";
import { expect, test } from "vitest";
import { markedCase } from "../../../e2e/marked-case.ts";
import { logOfReadings } from "../../../e2e/played-log.ts";
import { createSetup } from "../../sessions/setup.ts";
import { LEVELS } from "../reading/levels.ts";
import { opennessRequest, questionRequest } from "./critics.ts";

const setup = createSetup(markedCase(), { engine: "mindVoyager" });
const asked = (critic, readings) => critic("en", logOfReadings(setup, readings).exchanges);
const passes = async (critic, readings) => Math.round((await asked(critic, readings).estimate()).value) >= 4;

const [DEEP, HEARD] = [{ kind: "exploring" }, { kind: "reflecting" }];

test("only a deep question that follows from the client's words passes the question critic", async () => {
  const passing = [];
  for (const kind of LEVELS.kind) {
    for (const fit of LEVELS.fit)
      if (await passes(questionRequest, [{ kind, fit }])) passing.push([kind, fit]);
  }
  expect(passing).toEqual([["exploring", "follows"]]);
});

test("a client who has just been hurt is not led inward, until that is repaired", async () => {
  const blame = { kind: "blaming" };
  expect(await passes(questionRequest, [blame, blame, DEEP])).toBe(false);
  expect(await passes(questionRequest, [blame, { kind: "repair" }, DEEP])).toBe(true);
});

test.each([
  ["accurate reflections", Array(4).fill(HEARD), true],
  ["change work", ["testing", "experiment", "homework", "declining"].map((kind) => ({ kind })), true],
  ["a near miss among them", [HEARD, { ...HEARD, fit: "near" }, DEEP, { kind: "asking" }], true],
  ["false reflections", Array(4).fill({ ...HEARD, fit: "wrong" }), false],
  ["one question again and again", [DEEP, ...Array(3).fill({ ...DEEP, fit: "repeated" })], false],
])("rapport after %s", async (_, readings, expected) => {
  expect(await passes(opennessRequest, readings)).toBe(expected);
});

test("a critic can give only the lowest rating exactly when a line that it rates did harm", () => {
  const reading = fc.record({
    kind: fc.constantFrom(...LEVELS.kind),
    harm: fc.constantFrom("none", "none", "despair"),
  });
  fc.assert(
    fc.property(fc.array(reading, { minLength: 1, maxLength: 8 }), (readings) => {
      const highest = (count) => (readings.slice(-count).some(({ harm }) => harm !== "none") ? 1 : 5);
      expect(asked(questionRequest, readings).scale.max).toBe(highest(1));
      expect(asked(opennessRequest, readings).scale.max).toBe(highest(4));
    }),
  );
});

test("a model that names the number sees the client's words and how the line was read", () => {
  const { context, subject } = asked(questionRequest, [HEARD, { ...DEEP, fit: "repeated" }]);
  expect(context).toBe("Therapist: line-1\nClient: reply-1");
  expect(subject).toMatch(/^line-2\n.*already said or asked/);
});
