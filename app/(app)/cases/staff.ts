import type { z } from "zod";
import { action } from "@/app/guard.ts";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";

/** Every action on the library shows or changes the inside of a case. */
export function staffAction<Schema extends z.ZodType, Value>(
  schema: Schema,
  run: (input: z.output<Schema>, viewer: Viewer) => Value | Promise<Value>,
) {
  return action(schema, (input, viewer) => {
    requireStaff(viewer);
    return run(input, viewer);
  });
}
