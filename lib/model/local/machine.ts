import { availableParallelism, totalmem } from "node:os";
import { shared } from "../../shared.ts";
import { startLlama } from "../embedded/runtime.ts";

export interface Machine {
  cores: number;
  memoryGb: number;
  gpuGb: number;
}

const GB = 1e9;

/** What this machine offers a model. Asking loads the runtime, which takes about a second, so it is done once. */
export function thisMachine(): Promise<Machine> {
  return shared("machine", async () => ({
    cores: availableParallelism(),
    memoryGb: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / GB,
    // A runtime that cannot load says why when a model is loaded. Here it only means that no GPU is usable.
    gpuGb: (await gpuBytes().catch(() => 0)) / GB,
  }));
}

async function gpuBytes(): Promise<number> {
  const { llama } = await startLlama();
  const { total, unifiedSize } = await llama.getVramState();
  // Apart from Apple's, a GPU that shares the main memory reports much of it and is still slow.
  return llama.gpu === "metal" ? total : total - unifiedSize;
}
