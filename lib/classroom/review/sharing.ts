import { and, eq, isNull } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { erase } from "../../db/erasure.ts";
import { works } from "../../db/schema/classroom.ts";
import { Problem } from "../../problem.ts";
import type { Session } from "../../sessions/store.ts";
import { findWork } from "../work.ts";

/** Puts finished free practice in a class's review queue. */
export function share(session: Session, classId: string): void {
  if (!session.ending) throw new Problem("conflict", "Finish the session before you share it.");
  if (findWork(session.id)) throw new Problem("conflict", "A class has this session already.");
  db().insert(works).values({ sessionId: session.id, userId: session.userId, classId }).run();
}

/** Makes it private again. Its comments and scores go. */
export function unshare(session: Session): void {
  const shared = and(eq(works.sessionId, session.id), isNull(works.assignmentId));
  erase(() => {
    if (db().delete(works).where(shared).run().changes === 0) {
      throw new Problem("forbidden", "Only practice that you shared can be taken back.");
    }
  });
}
