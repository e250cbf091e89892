import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startFakeModel } from "../../../e2e/fake-model/server.ts";
import { chanceWarning } from "../../model/chance.ts";
import { endpointSchema } from "../../model/endpoint/endpoint.ts";
import { createEndpointModel } from "../../model/endpoint/endpoint-model.ts";
import { rolesOf } from "../../model/roles.ts";
import { cachedRoles } from "./cached-roles.ts";
import { evaluateModel } from "./evaluation.ts";
import { fitnessOf, recordFitness } from "./fitness.ts";

const fake = await startFakeModel();
const folder = mkdtempSync(join(tmpdir(), "practicum-eval-"));
afterAll(async () => {
  await fake.close();
  rmSync(folder, { recursive: true });
});

test("a model that rates everything alike is found to be guessing, and a second run asks it nothing", async () => {
  const model = cachedRoles(
    rolesOf(createEndpointModel(endpointSchema.parse({ baseUrl: fake.url, model: "alike" }))),
    folder,
  );
  const first = await evaluateModel(model, { tuning: true });
  const figures = Object.fromEntries(first.figures.map((figure) => [figure.key, figure]));
  expect(figures.skilled_unlock).toMatchObject({ value: 0, n: 2, met: false });
  expect(figures.simulated_skilled_unlock).toMatchObject({ value: 0, n: 1, met: false });
  expect(figures.poor_unlock).toMatchObject({ value: 0, n: 5, met: true });
  expect(figures.own_trigger).toMatchObject({ value: 0, n: 12, met: false });
  expect(figures.formulation).toMatchObject({ value: 0.5, n: 44, met: false });
  expect(figures.accurate_above_wrong).toMatchObject({ value: 0, n: 16, met: false });
  expect(figures.harm_found).toMatchObject({ value: 0, n: 14, met: false });
  expect(figures.pitfall_earns_nothing).toMatchObject({ value: 0.5, n: 8, met: false });
  expect(figures.repeats).toMatchObject({ value: 1, met: false });

  expect(chanceWarning("alike", "critics")).toBeUndefined();
  const guessed = recordFitness(first).filter(({ verdict }) => verdict === "chance");
  expect(guessed.map(({ task }) => task)).toEqual(["critics", "appraisal", "code", "skill", "formulation"]);
  expect(chanceWarning("alike", "critics")).toContain("SmolLM3 3B");
  expect(chanceWarning("another", "critics")).toBeUndefined();

  fake.reset();
  expect(await evaluateModel(model, { tuning: true })).toEqual(first);
  expect(fake.requests).toEqual([]);
}, 120_000);

test.each([
  [0.55, false, "chance"],
  [0.8, false, "partly"],
  [0.95, true, "fit"],
])("a judge of formulations that is right %d of the time, on target %s, is %s", (value, met, verdict) => {
  const jobs = fitnessOf([{ key: "formulation", value, met }]);
  expect(jobs.find(({ task }) => task === "formulation").verdict).toBe(verdict);
});
