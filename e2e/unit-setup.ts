import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

fc.configureGlobal({ seed: 1980 });

// Each test file gets a data folder of its own, and never the developer's endpoint.
const folder = mkdtempSync(join(tmpdir(), "practicum-test-"));
process.env.PRACTICUM_DATA_DIR = folder;
for (const name of ["OPENAI_API_KEY", "OPENAI_BASE_URL", "PRACTICUM_MODEL", "PRACTICUM_URL"]) {
  delete process.env[name];
}
afterAll(() => rmSync(folder, { recursive: true, force: true }));
