import { randomUUID } from "node:crypto";
import { integer, text } from "drizzle-orm/sqlite-core";

export const id = () => text().primaryKey().$defaultFn(randomUUID);
export const instant = () => integer({ mode: "timestamp_ms" });
export const now = () =>
  instant()
    .notNull()
    .$defaultFn(() => new Date());
