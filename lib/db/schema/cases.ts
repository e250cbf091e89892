import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Case } from "../../cases/case.ts";
import type { Draft } from "../../cases/draft.ts";
import type { Brief } from "../../cases/generator/brief.ts";
import { users } from "./accounts.ts";
import { id, instant, now } from "./columns.ts";

/** Imported and written cases. Each has a published version, a draft, or both. */
export const cases = sqliteTable(
  "cases",
  {
    id: id(),
    /** Classes rely on a case, so it outlives its author. One from the command line never had any. */
    authorId: text().references(() => users.id, { onDelete: "set null" }),
    /** What trainees play. */
    published: text({ mode: "json" }).$type<Case>(),
    /** A hash of the published version, by which a second import of it is known. */
    fingerprint: text(),
    /** Work that is not published yet. It may be incomplete. */
    draft: text({ mode: "json" }).$type<Draft>(),
    /** What the generator was asked for, until it has written all of that. */
    brief: text({ mode: "json" }).$type<Brief>(),
    archivedAt: instant(),
    updatedAt: now(),
  },
  (table) => [index("cases_author").on(table.authorId), index("cases_fingerprint").on(table.fingerprint)],
);
