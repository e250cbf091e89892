import { z } from "zod";
import { download } from "@/app/guard.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { requireOwnExperiment } from "@/lib/lab/experiments/access.ts";
import { EXPORT_NAMES, exportFile } from "@/lib/lab/experiments/export.ts";

export const GET = download(z.object({ id: idSchema, name: z.enum(EXPORT_NAMES) }), ({ id, name }, viewer) =>
  exportFile(requireOwnExperiment(viewer, id), name),
);
