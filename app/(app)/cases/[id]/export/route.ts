import { z } from "zod";
import { download } from "@/app/guard.ts";
import { exportCases, exportFormatSchema } from "@/lib/cases/export.ts";
import { latestCase, requireRecord } from "@/lib/cases/record.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";

export const GET = download(
  z.object({ id: idSchema, format: exportFormatSchema }),
  ({ id, format }, viewer) => {
    requireStaff(viewer);
    const client = latestCase(requireRecord(id));
    const name = client.name.replace(/[^\p{L}\p{N}]+/gu, "-");
    return new File([exportCases([client], format)], `${name}.${format}.json`, { type: "application/json" });
  },
);
