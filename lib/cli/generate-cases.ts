import { MAX_FILE_BYTES } from "../cases/case-file.ts";
import type { ExportFormat } from "../cases/export.ts";
import { readCommissions } from "../cases/generator/brief.ts";
import { commission, generate, requireLanguage } from "../cases/generator/generate.ts";
import { readTextFile } from "../text-file.ts";
import { exportIds } from "./cases.ts";
import { loadRolesWithProgress } from "./model-progress.ts";

/** Each result is kept as a draft for the editor, and all are printed as a file that can be imported. */
export async function generateCases(file: string, output: { format?: ExportFormat }): Promise<void> {
  const commissions = readCommissions(file, readTextFile(file, MAX_FILE_BYTES));
  const { speaker: model } = await loadRolesWithProgress();
  for (const { draft } of commissions) requireLanguage(model, draft);

  const ids: string[] = [];
  for (const wanted of commissions) {
    const id = commission(wanted, null);
    console.error(`Draft ${ids.push(id)} of ${commissions.length}, saved as it is written: ${id}`);
    await generate(id, model, {
      onProgress: ({ title, done, total }) => console.error(`  ${done + 1}/${total} ${title}`),
    });
  }
  exportIds(ids, output);
  console.error("Read it before you teach with it. The owner can edit and publish it under Cases, Drafts.");
}
