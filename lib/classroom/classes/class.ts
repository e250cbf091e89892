import { and, eq, notExists } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { erase } from "../../db/erasure.ts";
import { classes, memberships } from "../../db/schema/classroom.ts";
import { byName } from "../accounts/people.ts";
import type { Viewer } from "../accounts/viewer.ts";
import { newCode } from "../link.ts";

export type Class = typeof classes.$inferSelect;

export function createClass(instructor: Viewer, name: string): Class {
  return db().transaction((tx) => {
    const made = tx.insert(classes).values({ name, joinCode: newCode() }).returning().get();
    tx.insert(memberships).values({ classId: made.id, userId: instructor.id, role: "instructor" }).run();
    return made;
  });
}

export function findClass(id: string): Class | undefined {
  return db().select().from(classes).where(eq(classes.id, id)).get();
}

/** The classes that a person teaches or attends. */
export function classesOf({ id }: Pick<Viewer, "id">) {
  return db()
    .select({ id: classes.id, name: classes.name, role: memberships.role })
    .from(memberships)
    .innerJoin(classes, eq(classes.id, memberships.classId))
    .where(eq(memberships.userId, id))
    .all()
    .sort(byName);
}

/** The ids of the classes that a person teaches, for use inside a query. */
export function taughtBy({ id }: Viewer) {
  return db()
    .select({ id: memberships.classId })
    .from(memberships)
    .where(and(eq(memberships.userId, id), eq(memberships.role, "instructor")));
}

/** Classes whose last instructor has been erased or made a trainee. */
export function untaughtClasses() {
  const teaching = and(eq(memberships.classId, classes.id), eq(memberships.role, "instructor"));
  return db()
    .select({ id: classes.id, name: classes.name })
    .from(classes)
    .where(notExists(db().select().from(memberships).where(teaching)))
    .all();
}

export function renameClass(id: string, name: string): void {
  db().update(classes).set({ name }).where(eq(classes.id, id)).run();
}

/** Either way, the link that was handed out before stops working. */
export function setJoinLink(id: string, open: boolean): void {
  db()
    .update(classes)
    .set({ joinCode: open ? newCode() : null })
    .where(eq(classes.id, id))
    .run();
}

/** Its assignments, grades and comments go with it. Trainees keep their sessions. */
export function deleteClass(id: string): void {
  erase(() => db().delete(classes).where(eq(classes.id, id)).run());
}
