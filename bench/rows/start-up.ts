import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { median } from "simple-statistics";
import { CLI, environment } from "../../e2e/app-server.ts";
import type { Row } from "../row.ts";

async function medianSeconds(run: () => Promise<number> | number): Promise<number> {
  const seconds = [];
  for (let count = 0; count < 5; count += 1) seconds.push((await run()) / 1000);
  return median(seconds);
}

function help(): number {
  const started = performance.now();
  execFileSync(process.execPath, [CLI, "--help"]);
  return performance.now() - started;
}

async function firstPage(dataDir: string): Promise<number> {
  const started = performance.now();
  const env = environment({ PRACTICUM_DATA_DIR: dataDir });
  // In a process group of its own, so that the server can be stopped along with npm.
  const npm = spawn("npm", ["start", "--", "--port", "0"], {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    for await (const line of createInterface(npm.stdout)) {
      const url = /ready at (\S+)/.exec(line)?.[1];
      if (url && (await (await fetch(url)).text()).includes("Welcome")) return performance.now() - started;
    }
    throw new Error("npm start served no page");
  } finally {
    if (npm.pid) process.kill(-npm.pid, "SIGKILL");
    await once(npm, "exit");
  }
}

export const row: Row = {
  title: "Start-up, median of five",
  async measure() {
    const dataDir = mkdtempSync(join(tmpdir(), "practicum-bench-"));
    const start = await medianSeconds(() => firstPage(dataDir)).finally(() =>
      rmSync(dataDir, { recursive: true }),
    );
    return [
      { name: "A later npm start, to the first page", value: start, unit: "s", target: 2 },
      { name: "practicum --help", value: await medianSeconds(help), unit: "s", target: 0.3 },
    ];
  },
};
