import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "simple-statistics";
import { CLI, environment } from "../../e2e/app-server.ts";
import { jsonBytes, patientPsiRow } from "../../lib/cases/sample-files.ts";
import type { Row } from "../row.ts";

const ROWS_PER_CLIENT = 5;
const RUNS = 3;

/** Patient-Psi rows, the format that takes the most work, with each client's rows far apart. */
function fileOf(clients: number): Uint8Array {
  return jsonBytes(
    Array.from({ length: clients * ROWS_PER_CLIENT }, (_, index) => ({
      ...patientPsiRow,
      name: `Client ${index % clients}`,
      id: `${index % clients}-${Math.floor(index / clients)}`,
      situation: `Situation ${index}.`,
    })),
  );
}

/** Seconds that the whole command takes, from starting Node to the commit in a new database. */
function importSeconds(clients: number): number {
  const folder = mkdtempSync(join(tmpdir(), "practicum-bench-"));
  try {
    const file = join(folder, "rows.json");
    writeFileSync(file, fileOf(clients));
    const env = environment({ PRACTICUM_DATA_DIR: join(folder, "data") });
    const start = performance.now();
    const output = execFileSync(process.execPath, [CLI, "cases", "import", file, "--json"], {
      env,
      stdio: "pipe",
    });
    const seconds = (performance.now() - start) / 1000;
    if (JSON.parse(String(output)).length !== clients) throw new Error("Some clients were not imported");
    return seconds;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const typical = (clients: number) => median(Array.from({ length: RUNS }, () => importSeconds(clients)));

export const row: Row = {
  title: "Importing cases",
  async measure() {
    const [startUp, few, thousand, most] = [typical(1), typical(200), typical(1000), typical(2000)];
    return [
      { name: "1 client, which is the command's start-up", value: startUp, unit: "s" },
      { name: "1,000 clients in 5,000 rows", value: thousand, unit: "s", target: 2 },
      { name: "2,000 clients in 10,000 rows", value: most, unit: "s" },
      {
        name: "Cost of 10,000 rows over 1,000, start-up left out",
        value: (most - startUp) / (few - startUp),
        unit: "x",
        target: 15,
      },
    ];
  },
};
