import { rmSync } from "node:fs";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { startFakeHub } from "../../e2e/fake-hub/server.ts";
import { tinyLlama, tinySmolLm3 } from "../../e2e/fake-hub/tiny-llama.ts";
import { startFakeModel } from "../../e2e/fake-model/server.ts";
import { loadRolesWithProgress } from "../cli/model-progress.ts";
import { dataPath } from "../paths.ts";
import { storeChoice } from "./choice.ts";
import { currentRoles, modelStatus, prepareModel } from "./current.ts";
import { endpointSchema } from "./endpoint/endpoint.ts";
import { latestPreparation, stopPreparation } from "./local/preparation.ts";
import { switchToEmbedded, switchToEndpoint } from "./settings.ts";

let hub;
beforeEach(async () => {
  rmSync(dataPath(), { recursive: true, force: true });
  hub = await startFakeHub({
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": tinyLlama(),
    "HuggingFaceTB/SmolLM3-3B": tinySmolLm3(),
  });
  vi.stubEnv("HF_ENDPOINT", hub.url);
});
afterEach(async () => {
  stopPreparation();
  vi.unstubAllEnvs();
  await hub.close();
});

async function settledStatus() {
  await vi.waitUntil(() => !modelStatus().preparation.running, { timeout: 25_000 });
  return modelStatus();
}

test("at first a model is proposed with its size and licence, and nothing is downloaded", async () => {
  await expect(currentRoles()).rejects.toMatchObject({ code: "model_not_ready" });
  expect(modelStatus()).toMatchObject({
    ready: false,
    needs: "download",
    proposal: { name: "SmolLM3 3B", download_gb: 1.9, licence: "Apache-2.0" },
  });
  expect(hub.downloads).toEqual([]);
});

test("a background download, asked for twice, runs once and makes the model ready", async () => {
  prepareModel();
  prepareModel();
  expect(await settledStatus()).toMatchObject({ ready: true, name: "SmolLM3 3B", languages: ["en"] });
  expect(hub.downloads.filter(({ file }) => file === "model.safetensors")).toHaveLength(1);
  expect((await currentRoles()).speaker).toBe((await currentRoles()).rater);
});

test("a failed download shows in the status, and can be tried again", async () => {
  hub.faults.push("corrupt");
  prepareModel();
  expect(await settledStatus()).toMatchObject({
    ready: false,
    proposal: { name: "SmolLM3 3B" },
    preparation: { failure: { code: "model_download" } },
  });
  prepareModel();
  expect((await settledStatus()).ready).toBe(true);
});

const hosted = endpointSchema.parse({ baseUrl: "https://models.example/v1", model: "hosted" });

test("the model in use goes on answering until the next is ready, and stays if that fails", async () => {
  switchToEndpoint(hosted);
  switchToEmbedded("HuggingFaceTB/Misspelt");
  expect(await settledStatus()).toMatchObject({
    name: "hosted",
    preparation: { failure: { code: "model_unknown" } },
  });

  switchToEmbedded("HuggingFaceTB/SmolLM2-1.7B-Instruct");
  expect((await currentRoles()).speaker.info.name).toBe("hosted");
  expect(await settledStatus()).toMatchObject({
    ready: true,
    name: "SmolLM2 1.7B",
    outdated: { upgrade: { name: "SmolLM3 3B" } },
  });
});

test("a conversion that ends after the owner has chosen otherwise does not take over", async () => {
  switchToEmbedded("HuggingFaceTB/SmolLM2-1.7B-Instruct");
  const preparation = latestPreparation();
  await vi.waitUntil(() => preparation.progress?.stage === "converting", { interval: 5, timeout: 20_000 });
  switchToEndpoint(hosted);
  await vi.waitUntil(() => !preparation.running, { timeout: 20_000 });
  expect(modelStatus().name).toBe("hosted");
});

test("a chosen file that has gone is a failure, and no other model stands in", async () => {
  storeChoice({ adapter: "embedded", source: dataPath("gone.gguf") });
  expect(modelStatus()).toMatchObject({
    ready: false,
    failure: { message: expect.stringContaining("gone.gguf") },
  });
  await expect(currentRoles()).rejects.toThrow("gone.gguf");
});

test("a new choice in Settings answers at once, with its own key", async () => {
  const server = await startFakeModel();
  onTestFinished(() => server.close());
  for (const apiKey of ["sk-first", "sk-second"]) {
    storeChoice({ adapter: "endpoint", endpoint: endpointSchema.parse({ baseUrl: server.url, apiKey }) });
    const { speaker: model } = await currentRoles();
    await model.speak(
      { system: "Talk.", messages: [{ role: "user", content: "Hello" }] },
      { priority: "reply" },
    );
    expect(server.requests.at(-1).headers.authorization).toBe(`Bearer ${apiKey}`);
    expect(JSON.stringify(modelStatus())).not.toContain(apiKey);
  }
});

test("the command line downloads on first use, and says how it goes on standard error", async () => {
  const written = [];
  const record = (text) => written.push(text) > 0;
  vi.spyOn(process.stderr, "write").mockImplementation(record);
  vi.spyOn(console, "error").mockImplementation(record);
  onTestFinished(() => vi.restoreAllMocks());

  expect((await loadRolesWithProgress()).speaker.info.name).toBe("SmolLM3 3B");
  expect(written.join("")).toMatch(
    /refused the ready file.*Downloading SmolLM3 3B.*100% of .*kB.*Converting.*100%/s,
  );
});
