import { expect, it } from "vitest";
import { z } from "zod";
import { fieldGuide, grammarSchema } from "./grammar.ts";

const schema = grammarSchema(
  z.object({
    turn: z.int().min(1).max(3),
    tips: z.array(z.object({ line: z.string().describe("a better line, at most 5 words") })),
    quote: z.object({ text: z.string() }).nullable(),
  }),
);

it("rewrites what the grammar compiler would misread or ignore", () => {
  expect(JSON.stringify(schema)).not.toContain("anyOf");
  expect(schema.properties).toMatchObject({
    turn: { enum: [1, 2, 3] },
    tips: { items: { properties: { line: { maxLength: 50 } } } },
    quote: { oneOf: [{ type: "object" }, { type: "null" }] },
  });
});

it("tells the model what nested fields mean", () => {
  expect(fieldGuide(schema)).toEqual(["turn", "tips", "line: a better line, at most 5 words", "quote"]);
});
