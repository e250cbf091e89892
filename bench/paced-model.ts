import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { BenchOptions } from "./row.ts";

/** Runs `use` with the address of the endpoint given, or else of a fresh paced fake in a process of its own. */
export async function withModel<Value>(
  { endpoint }: BenchOptions,
  use: (url: string) => Promise<Value>,
): Promise<Value> {
  if (endpoint) {
    // A paced server forgets its cache on this, so that no run profits from the last. Others answer 404.
    await fetch(new URL("/log", endpoint), { method: "DELETE" });
    return use(endpoint);
  }
  const main = join(import.meta.dirname, "../e2e/fake-model/main.ts");
  const fake = spawn(process.execPath, ["--import", "tsx", main, "--paced"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [url] = await once(createInterface(fake.stdout), "line");
    return await use(url);
  } finally {
    fake.kill();
  }
}
