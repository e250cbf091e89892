// Plays the sample sessions on the model that the app would use: `npx tsx scripts/record-samples.ts [ENGINE]`.
import { writeFileSync } from "atomically";
import { stringify } from "yaml";
import { z } from "zod";
import { caseSchema } from "../lib/cases/case.ts";
import { loadRolesWithProgress } from "../lib/cli/model-progress.ts";
import { dataFiles } from "../lib/data-file.ts";
import { ENGINE_NAMES, engineNameSchema } from "../lib/engines/registry.ts";
import { packagePath } from "../lib/paths.ts";
import { record, recordingPath } from "../lib/sessions/recording.ts";
import { createSetup } from "../lib/sessions/setup.ts";

const client = dataFiles(caseSchema)("samples/client.yaml");
const scripts = dataFiles(z.partialRecord(engineNameSchema, z.array(z.string())))("samples/lines.yaml");
const chosen = engineNameSchema.optional().parse(process.argv[2]);
const roles = await loadRolesWithProgress();

for (const engine of chosen ? [chosen] : ENGINE_NAMES) {
  const lines = scripts[engine];
  if (!lines) continue;
  const recording = await record(createSetup(client, { engine, preset: "normal" }), lines, roles);
  const path = packagePath("data", recordingPath(engine));
  const text = stringify(recording, { aliasDuplicateObjects: false });
  writeFileSync(path, `# Written by scripts/record-samples.ts. Do not edit.\n${text}`);
  console.log(`Recorded ${path} on ${recording.model}`);
}
