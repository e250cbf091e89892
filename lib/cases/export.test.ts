import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { builtInCases } from "./built-in.ts";
import { caseSchema } from "./case.ts";
import { readCases } from "./case-file.ts";
import { exportCases } from "./export.ts";
import { carsFile, jsonBytes, mindVoyagerFile, patientPsiRow } from "./sample-files.ts";

const library = builtInCases().map((entry) => entry.case);
const [sample] = library;
const roundTrip = (cases, format) => readCases(Buffer.from(exportCases(cases, format)));
const exported = (format) => JSON.parse(exportCases([sample], format))[0];

/** Drawn from the schema, so that a field added to cases and forgotten by a format fails here. */
function anyValue(schema) {
  if (schema instanceof z.ZodString)
    return fc.string({ unit: "binary" }).filter((text) => schema.safeParse(text).success);
  if (schema instanceof z.ZodEnum) return fc.constantFrom(...schema.options);
  if (schema instanceof z.ZodArray) {
    return fc.array(anyValue(schema.element), {
      minLength: schema.safeParse([]).success ? 0 : 1,
      maxLength: 3,
    });
  }
  if (!(schema instanceof z.ZodObject)) return fc.option(anyValue(schema.unwrap()), { nil: undefined });
  return fc.record(
    Object.fromEntries(Object.entries(schema.shape).map(([key, field]) => [key, anyValue(field)])),
  );
}

describe.each([
  ["mindVoyager", (client) => client.experiences.length > 0],
  ["cars", (client) => client.resistance !== undefined],
])("export to %s, then import,", (format, fits) => {
  test("gives the library back", () => expect(roundTrip(library, format)).toEqual(library));

  test("gives any case back", () => {
    const cases = anyValue(caseSchema).map(caseSchema.parse).filter(fits);
    fc.assert(
      fc.property(cases, (client) => {
        expect(roundTrip([client], format)).toEqual([client]);
      }),
      { seed: 6, numRuns: 60 },
    );
  });
});

test("coping strategies too long for one text still come back", () => {
  const copingStrategies = ["a".repeat(3000), "b".repeat(3000)];
  const client = { ...sample, diagram: { ...sample.diagram, copingStrategies } };
  expect(roundTrip([client], "mindVoyager")).toEqual([client]);
});

test("an edit to MindVoyager's own fields wins over the extras", () => {
  const file = exported("mindVoyager");
  expect(file.internal_cognitive_diagram.coping_strategies).toBe(sample.diagram.copingStrategies.join(" "));
  file.internal_cognitive_diagram.coping_strategies = "Hides.";
  expect(readCases(jsonBytes(file))).toEqual([
    { ...sample, diagram: { ...sample.diagram, copingStrategies: ["Hides."] } },
  ]);
});

test("an edit to CARS's own fields wins over the extras", () => {
  const file = exported("cars");
  file.session_ccd.theme = "Endings";
  const [first, ...later] = sample.resistance.themes;
  expect(readCases(jsonBytes(file))[0].resistance.themes).toEqual([{ ...first, title: "Endings" }, ...later]);
});

test("a case is not exported to a format whose fields it lacks", () => {
  expect(() => exportCases(readCases(jsonBytes(carsFile)), "mindVoyager")).toThrow(
    "needs an experience, and Ida has",
  );
  expect(() => exportCases(readCases(jsonBytes(mindVoyagerFile)), "cars")).toThrow("needs a persona");
});

test.each([
  ["mindVoyager", mindVoyagerFile],
  ["cars", carsFile],
  ["mindVoyager", patientPsiRow],
])("a chart travels among the extras of %s, and a case without one gains none", (format, file) => {
  expect(exported(format).practicum.chart).toEqual(sample.chart);
  expect(exportCases(readCases(jsonBytes(file)), format)).not.toContain("chart");
});

test("Practicum's own format reads a chart that has no risk section", () => {
  const [client] = readCases(jsonBytes({ ...sample, chart: { home: "You live alone." } }));
  expect(client.chart).toEqual({ home: "You live alone.", risk: {} });
});
