import { createHash, randomUUID } from "node:crypto";
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { db } from "../db/connection.ts";
import { cases } from "../db/schema/cases.ts";
import { Problem } from "../problem.ts";
import { type Case, caseSchema } from "./case.ts";

export type StoredCase = typeof cases.$inferSelect;
type Fields = Partial<Omit<StoredCase, "id" | "fingerprint" | "updatedAt">>;

const storedId = z.uuid();

/** Parsing puts the fields in one order, whatever format the case came in. */
function fingerprintOf(client: Case): string {
  return createHash("sha256")
    .update(JSON.stringify(caseSchema.parse(client)))
    .digest("base64url");
}

function rowOf(fields: Fields) {
  const fingerprint = fields.published ? fingerprintOf(fields.published) : undefined;
  return { ...fields, fingerprint, updatedAt: new Date() };
}

/** Takes the write lock before it reads, because the command line may be writing beside the server. */
export function atomically<Value>(work: () => Value): Value {
  return db().transaction(work, { behavior: "immediate" });
}

/** What cannot be a stored case's id, such as a file's name, is answered without opening the database. */
export function findStored(id: string): StoredCase | undefined {
  if (!storedId.safeParse(id).success) return undefined;
  return db().select().from(cases).where(eq(cases.id, id)).get();
}

/** In the order in which they were added. */
export function listStored(where: SQL | undefined): StoredCase[] {
  return db().select().from(cases).where(where).orderBy(sql`rowid`).all();
}

export function insertStored(fields: Fields): string {
  return db().insert(cases).values(rowOf(fields)).returning({ id: cases.id }).get().id;
}

/** Changes a case as it is at this moment. Nothing is written if `change` gives nothing. */
export function changeStored(id: string, change: (stored: StoredCase) => Fields | undefined): void {
  atomically(() => {
    const stored = findStored(id);
    if (!stored) throw new Problem("not_found", "This case has been deleted.");
    const fields = change(stored);
    if (fields) db().update(cases).set(rowOf(fields)).where(eq(cases.id, id)).run();
  });
}

export function deleteStored(id: string): void {
  db().delete(cases).where(eq(cases.id, id)).run();
}

/** Each case with the id under which the very same one is in use already, if it is. */
export function findTwins(clients: Case[]) {
  const twin = db()
    .select({ id: cases.id })
    .from(cases)
    .where(and(eq(cases.fingerprint, sql.placeholder("fingerprint")), isNull(cases.archivedAt)))
    .prepare();
  return clients.map((client) => {
    const fingerprint = fingerprintOf(client);
    return { client, fingerprint, twinId: twin.get({ fingerprint })?.id };
  });
}

/** Stores those that have no twin. The statement is built once, because building costs more than running it. */
export function insertNew(clients: Case[], authorId: string | null) {
  const insert = db()
    .insert(cases)
    .values({
      authorId,
      id: sql.placeholder("id"),
      published: sql.placeholder("client"),
      fingerprint: sql.placeholder("fingerprint"),
    })
    .prepare();
  return findTwins(clients).map(({ client, fingerprint, twinId }) => {
    const id = twinId ?? randomUUID();
    if (!twinId) insert.run({ id, client, fingerprint });
    return { id, case: client, added: !twinId };
  });
}
