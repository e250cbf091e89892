import { and, eq } from "drizzle-orm";
import { db } from "../../db/connection.ts";
import { signIns, spending } from "../../db/schema/accounts.ts";
import { cases } from "../../db/schema/cases.ts";
import { comments, marks } from "../../db/schema/classroom.ts";
import { experiments, presets } from "../../db/schema/lab.ts";
import { sessions } from "../../db/schema/sessions.ts";
import { recordOf } from "../../feedback/export/record.ts";
import { readFormulation } from "../../feedback/formulation/store.ts";
import type { Session } from "../../sessions/store.ts";
import { classesOf } from "../classes/class.ts";
import { isStaff, sightOf } from "../permissions.ts";
import { commentsOn } from "../review/comments.ts";
import { marksOf } from "../review/marks.ts";
import { findWork } from "../work.ts";
import type { Viewer } from "./viewer.ts";

/** All that is stored of a person, as far as they may see it today: an export is no way round an exam. */
export function personalData(viewer: Viewer) {
  const { id } = viewer;
  const { createdAt, ipAddress, userAgent } = signIns;
  const practice = and(eq(sessions.userId, id), eq(sessions.origin, "practice"));
  return {
    version: 1,
    account: viewer,
    classes: classesOf(viewer),
    signIns: db()
      .select({ createdAt, ipAddress, userAgent })
      .from(signIns)
      .where(eq(signIns.userId, id))
      .all(),
    tokens: db()
      .select({ day: spending.day, tokens: spending.tokens })
      .from(spending)
      .where(eq(spending.userId, id))
      .all(),
    sessions: db()
      .select()
      .from(sessions)
      .where(practice)
      .orderBy(sessions.createdAt)
      .all()
      .map((session) => sessionData(viewer, session)),
    commentsWritten: db().select().from(comments).where(eq(comments.userId, id)).all(),
    scoresGiven: db().select().from(marks).where(eq(marks.reviewerId, id)).all(),
    presets: db().select().from(presets).where(eq(presets.userId, id)).all(),
    // Both hold whole cases, which someone who has since been made a trainee may not read.
    ...(isStaff(viewer) && {
      cases: db().select().from(cases).where(eq(cases.authorId, id)).all(),
      experiments: db().select().from(experiments).where(eq(experiments.userId, id)).all(),
    }),
  };
}

function sessionData(viewer: Viewer, session: Session) {
  const work = findWork(session.id);
  return {
    ...recordOf(session, session.ending !== null && sightOf(viewer, session) === "answers"),
    formulation: readFormulation(session.id).entries,
    assignment: work?.title,
    handedInAt: work?.handedInAt,
    review: work?.releasedAt && { scores: marksOf(work.id), comments: commentsOn(viewer, work.id) },
  };
}
