import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sum } from "simple-statistics";
import { practicum } from "../../e2e/cli.ts";
import { ENGINE_NAMES, type EngineName, engineOf } from "../../lib/engines/registry.ts";
import { withModel } from "../paced-model.ts";
import type { Figure, Row } from "../row.ts";

const PLAN = { presets: ["easy", "hard"], therapists: ["skilled", "novice"], repeats: 12, turns: 10 };
const SESSIONS = 48;

async function timed(client: EngineName, url: string): Promise<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "practicum-bench-"));
  try {
    const file = join(folder, "plan.json");
    writeFileSync(file, JSON.stringify({ ...PLAN, client, cases: ["anjali"] }));
    const started = performance.now();
    const env = { OPENAI_BASE_URL: url, PRACTICUM_DATA_DIR: folder };
    const { stdout, stderr, code } = await practicum(["experiment", file, "--json"], { env });
    const value = (performance.now() - started) / 1000;
    const groups: { sessions: number }[] = code === 0 ? JSON.parse(stdout).groups : [];
    const finished = sum(groups.map(({ sessions }) => sessions));
    if (finished !== SESSIONS) throw new Error(`${finished} sessions finished, not ${SESSIONS}:\n${stderr}`);
    return { name: engineOf(client).protocol, value, unit: "s", target: 120 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const row: Row = {
  title: "An experiment of 48 sessions of 10 turns, with simulated therapists",
  async measure(options) {
    const figures = [];
    for (const client of ENGINE_NAMES) figures.push(await withModel(options, (url) => timed(client, url)));
    return figures;
  },
};
