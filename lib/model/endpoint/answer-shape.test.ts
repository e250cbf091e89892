import { expect, it } from "vitest";
import { z } from "zod";
import { shapeOf } from "./answer-shape.ts";

const { schema, outline } = shapeOf(
  z.object({
    goals: z.array(z.string().max(80)).min(1).max(3).describe("Aims, each at most 8 words"),
    level: z.int().min(1).max(3),
    age: z.int().min(18),
    kind: z.literal("plan"),
    risk: z.object({ sign: z.enum(["low", "high"]) }).nullable(),
  }),
);

it("keeps the schema to what every provider takes", () => {
  const strict = (properties) => ({
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  expect(schema).toEqual(
    strict({
      goals: { type: "array", items: { type: "string", description: "at most 8 words" } },
      level: { type: "integer", enum: [1, 2, 3] },
      age: { type: "integer" },
      kind: { type: "string", enum: ["plan"] },
      risk: { anyOf: [strict({ sign: { type: "string", enum: ["low", "high"] } }), { type: "null" }] },
    }),
  );
});

it("says in the prompt all that a model needs, without the schema", () => {
  expect(outline).toBe(`Answer with one JSON object only:
{
"goals": [string (at most 80 characters)] (Aims, each at most 8 words; 1 to 3 items),
"level": integer (1 to 3),
"age": integer (at least 18),
"kind": "plan",
"risk": {
 "sign": "low"|"high"
 }|null
}`);
});
