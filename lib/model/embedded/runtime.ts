import { existsSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import type { Llama, LlamaModel } from "node-llama-cpp";
import { Problem } from "../../problem.ts";
import { shared } from "../../shared.ts";
import { type Template, templateFor } from "./chat-template.ts";
import { SequencePool } from "./sequence-pool.ts";

export const CONTEXT_TOKENS = 8192;
/** The attention cache of SmolLM2-1.7B, the most costly in the catalogue. */
const BYTES_PER_TOKEN = 196_608;

type Library = typeof import("node-llama-cpp");

/** A chat model in memory. */
export interface Runtime {
  library: Library;
  model: LlamaModel;
  parameters: number;
  pool: SequencePool;
  contextTokens: number;
  /** The tokens read at a time by work that may have to give way: about a third of a second's worth. */
  sliceTokens: number;
  render: Template;
}

function startLlama(): Promise<{ library: Library; llama: Llama }> {
  return shared("llama", async () => {
    const library = await import("node-llama-cpp");
    const llama = await library.getLlama({ build: "never", logLevel: library.LlamaLogLevel.error });
    // The default is at least four threads, which on fewer cores spend their time waiting for each other.
    llama.maxThreads = Math.min(llama.cpuMathCores, availableParallelism());
    return { library, llama };
  });
}

export async function loadWeights(path: string): Promise<LlamaModel> {
  if (!existsSync(path)) throw new Problem("model_not_ready");
  const { llama } = await startLlama();
  return llama.loadModel({ modelPath: path }).catch(() => {
    throw new Problem(
      "model_failed",
      "The model's file could not be loaded. It may be damaged, or too large.",
    );
  });
}

/** A quarter of the machine's memory, or most of what the weights left on the graphics card, in tokens. */
async function cacheBudget({ llama, gpuLayers }: LlamaModel): Promise<number> {
  const free = gpuLayers > 0 ? 0.8 * (await llama.getVramState()).free : Number.POSITIVE_INFINITY;
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.min(free, memory / 4) / BYTES_PER_TOKEN;
}

async function load(path: string): Promise<Runtime> {
  const model = await loadWeights(path);
  const { library } = await startLlama();
  const contextTokens = Math.min(CONTEXT_TOKENS, model.trainContextSize);
  const sliceTokens = model.gpuLayers > 0 ? 256 : 16;
  const limits = { contextTokens, budgetTokens: await cacheBudget(model), batchSize: 2 * sliceTokens };

  return {
    library,
    model,
    parameters: model.fileInsights.totalParameters,
    pool: new SequencePool(model, limits),
    contextTokens,
    sliceTokens,
    render: templateFor(library, model),
  };
}

/** The model at `path`. One is in memory at a time. Only call this with the queue's turn. */
export async function runtimeFor(path: string): Promise<Runtime> {
  const current = shared<{ path?: string; runtime?: Runtime }>("embedded-runtime", () => ({}));
  if (current.path !== path || !current.runtime) {
    await current.runtime?.model.dispose();
    current.runtime = undefined;
    current.runtime = await load(path);
    current.path = path;
  }
  return current.runtime;
}
