import type { Case } from "../cases/case.ts";
import { readCaseFile } from "../cases/case-file.ts";
import { type ExportFormat, exportCases, fittingFormat } from "../cases/export.ts";
import { importCases, listCases } from "../cases/library.ts";
import { latestCase, requireRecord } from "../cases/record.ts";
import { enginesFor } from "../engines/registry.ts";

interface Output {
  json?: boolean;
}

function print(entries: { id?: string; case: Case }[], { json }: Output): void {
  const rows = entries.map(({ id, case: client }) => ({
    id,
    name: client.name,
    engines: enginesFor(client),
    experiences: client.experiences.length,
  }));
  if (json) {
    console.log(JSON.stringify(rows));
    return;
  }
  const width = rows.reduce((widest, { id = "" }) => Math.max(widest, id.length), 0);
  for (const { id, name, engines, experiences } of rows) {
    const facts = `${engines.join(", ")}; ${experiences} experience${experiences === 1 ? "" : "s"}`;
    console.log(`${id?.padEnd(width + 2) ?? ""}${name.replace(/\s+/g, " ")} (${facts})`);
  }
}

export function list(output: Output): void {
  print(listCases(), output);
}

export function check(file: string, output: Output): void {
  print(
    readCaseFile(file).map((client) => ({ case: client })),
    output,
  );
}

export function importFile(file: string, output: Output): void {
  const entries = importCases(readCaseFile(file), null);
  print(entries, output);
  const known = entries.filter(({ added }) => !added).length;
  console.error(`Imported ${entries.length - known}.${known ? ` Already in the library: ${known}.` : ""}`);
}

export function exportIds(ids: string[], { format }: { format?: ExportFormat }): void {
  const clients = ids.map((id) => latestCase(requireRecord(id)));
  process.stdout.write(exportCases(clients, format ?? fittingFormat(clients)));
}
