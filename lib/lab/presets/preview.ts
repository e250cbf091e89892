import { z } from "zod";
import { requireCase } from "../../classroom/practice.ts";
import { engineNameSchema, engineOf } from "../../engines/registry.ts";
import { createSetup, settingValuesSchema } from "../../sessions/setup.ts";
import { PROBES } from "../metrics/probes.ts";

export const previewSchema = z.object({
  engine: engineNameSchema,
  settings: settingValuesSchema,
  caseId: z.string().max(100),
});

/** What these values would mean in a session with this client. It holds no case text. */
export function previewOf({ engine, settings, caseId }: z.infer<typeof previewSchema>) {
  const setup = createSetup(requireCase(caseId), { engine, settings });
  return { description: engineOf(engine).describe(setup.settings), strip: PROBES[engine]?.strip(setup) };
}
