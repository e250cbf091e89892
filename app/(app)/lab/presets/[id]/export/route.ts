import { z } from "zod";
import { download } from "@/app/guard.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";
import { presetFile } from "@/lib/lab/presets/preset-file.ts";
import { requireOwnPreset } from "@/lib/lab/presets/store.ts";

export const GET = download(z.object({ id: idSchema }), ({ id }, viewer) => {
  requireStaff(viewer);
  return presetFile(requireOwnPreset(viewer.id, id));
});
