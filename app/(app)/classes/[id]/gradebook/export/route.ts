import { z } from "zod";
import { download } from "@/app/guard.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { requireTeaches } from "@/lib/classroom/permissions.ts";
import { gradebook, gradebookCells } from "@/lib/classroom/picture/gradebook.ts";
import { scoreSheet } from "@/lib/classroom/picture/score-sheet.ts";
import { csvFile } from "@/lib/csv.ts";

export const GET = download(
  z.object({ id: idSchema, sheet: z.enum(["grades", "scores"]).default("grades") }),
  ({ id, sheet }, viewer) => {
    const { name } = requireTeaches(viewer, id);
    return csvFile(
      `${name} ${sheet}.csv`,
      sheet === "grades" ? gradebookCells(gradebook(id)) : scoreSheet(id),
    );
  },
);
