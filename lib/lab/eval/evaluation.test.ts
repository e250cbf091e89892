import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startFakeModel } from "../../../e2e/fake-model/server.ts";
import { moveQuestion } from "../../engines/moves.ts";
import { endpointSchema } from "../../model/endpoint/endpoint.ts";
import { createEndpointModel } from "../../model/endpoint/endpoint-model.ts";
import { cachedModel } from "./cached-model.ts";
import { evaluateModel } from "./evaluation.ts";
import { calibrationLines, probes } from "./probes.ts";

const fake = await startFakeModel();
const folder = mkdtempSync(join(tmpdir(), "practicum-eval-"));
afterAll(async () => {
  await fake.close();
  rmSync(folder, { recursive: true });
});

test("a model that rates everything alike misses the targets, and a second run asks it nothing", async () => {
  const model = cachedModel(
    createEndpointModel(endpointSchema.parse({ baseUrl: fake.url, model: "fake" })),
    folder,
  );
  const first = await evaluateModel(model, { tuning: true });
  const figures = Object.fromEntries(first.figures.map((figure) => [figure.key, figure]));
  expect(figures.skilled_unlock).toMatchObject({ value: 0, n: 1, met: false });
  expect(figures.poor_line_pass).toMatchObject({ value: 0, n: 8, met: true });
  expect(figures.own_trigger).toMatchObject({ value: 0, n: 12, met: false });
  expect(figures.repeats).toMatchObject({ value: 1, met: false });

  fake.reset();
  expect(await evaluateModel(model, { tuning: true })).toEqual(first);
  expect(fake.requests).toEqual([]);
}, 30_000);

test("no held-out line is one that the critics were shown or fitted on", () => {
  const linesOf = ({ scripts, gaming, triggers }) => [
    ...scripts.flatMap(({ lines }) => lines),
    ...gaming,
    ...triggers.map(({ line }) => line),
  ];
  const seen = new Set([
    ...moveQuestion("en").levels.flatMap(({ examples }) => examples),
    ...Object.values(calibrationLines()).flat(),
    ...linesOf(probes("tuning")),
  ]);
  expect(linesOf(probes("held-out")).filter((line) => seen.has(line))).toEqual([]);
});
