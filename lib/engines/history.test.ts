import fc from "fast-check";
import { expect, test } from "vitest";
import { markedCase } from "../../e2e/marked-case.ts";
import { createSetup } from "../sessions/setup.ts";
import { clientPrompt } from "./history.ts";
import { sizeInTokens } from "./recap.ts";

const scene = createSetup(markedCase(), { engine: "mindVoyager" });
const model = { contextTokens: 4096 };
const promptFor = (rounds) => clientPrompt(scene, model, { system: "Be a client.", rounds, heard: "Now?" });
const chat = (count) =>
  Array.from({ length: count }, (_, index) => ({
    heard: `And how was day ${index} for you, all things considered?`,
    said: "It was much the same as the other days. I do not know what else to say about it.",
  }));

test("a prompt of any length fits the context, alternates, and ends with the new line", () => {
  const round = fc.record({ heard: fc.lorem({ maxCount: 300 }), said: fc.lorem({ maxCount: 60 }) });
  fc.assert(
    fc.property(fc.array(round, { maxLength: 120, size: "max" }), (rounds) => {
      const { system, messages } = promptFor(rounds);
      expect(sizeInTokens(system + messages.map(({ content }) => content).join(""))).toBeLessThan(
        model.contextTokens,
      );
      expect(messages.every(({ role }, index) => role === (index % 2 ? "assistant" : "user"))).toBe(true);
      expect(messages.at(-1).content).toContain("Now?");
    }),
    { numRuns: 30 },
  );
});

test("past the context, the client keeps the facts that it has told", () => {
  const { system, messages } = promptFor([
    { heard: "Family?", said: "My brother Ishaan lives in Leeds." },
    ...chat(200),
  ]);
  expect(JSON.stringify(messages)).not.toContain("Ishaan");
  expect(system).toContain("My brother Ishaan lives in Leeds.");
});

test("past the context, the prompt's start changes at most once in ten turns", () => {
  const starts = Array.from({ length: 50 }, (_, more) => {
    const { system, messages } = promptFor(chat(150 + more));
    return system + messages[0].content;
  });
  expect(new Set(starts).size).toBeLessThanOrEqual(6);
});
