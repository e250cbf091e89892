import { z } from "zod";
import { download } from "@/app/guard.ts";
import { idSchema } from "@/lib/classroom/id.ts";
import { requireReadableSession } from "@/lib/classroom/permissions.ts";
import { exportSession } from "@/lib/feedback/export/file.ts";
import { seesAnswers } from "../access.ts";

export const GET = download(
  z.object({ id: idSchema, format: z.enum(["markdown", "json"]) }),
  ({ id, format }, viewer) => {
    const session = requireReadableSession(viewer, id);
    return exportSession(session, { format, answers: seesAnswers(viewer, session) });
  },
);
