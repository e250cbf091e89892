import { and, asc, desc, eq, inArray, isNull, ne, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { works } from "../../db/schema/classroom.ts";
import type { Viewer } from "../accounts/viewer.ts";
import { endSpentWork } from "../assignments/limits.ts";
import { taughtBy } from "../classes/class.ts";
import { idSchema } from "../id.ts";
import { handedInAt, selectWorks, standing, type Work } from "../work.ts";
import { gradeOf, latestScores } from "./grade.ts";
import { excerpt, mentions } from "./search.ts";

const PAGE_SIZE = 40;

const optionalId = idSchema.min(1).optional().catch(undefined);

/** It comes from a page's address, so whatever makes no sense is left out. */
export const queueFilterSchema = z.object({
  class: optionalId,
  /** An assignment's id, or "shared" for free practice. */
  assignment: optionalId,
  trainee: optionalId,
  status: z.enum(["waiting", "released", "unfinished", "all"]).optional().catch(undefined),
  search: z
    .string()
    .transform((text) => text.trim().slice(0, 200) || undefined)
    .optional()
    .catch(undefined),
});

export type QueueFilter = z.infer<typeof queueFilterSchema>;

/** The filter as it goes back into an address. */
export const queryOf = (filter: QueueFilter): Record<string, string> =>
  Object.fromEntries(Object.entries(filter).filter(([, value]) => value));

/** Unless a status is chosen, the queue is what waits for review, and a search looks everywhere. */
export const statusOf = (filter: QueueFilter) => filter.status ?? (filter.search ? "all" : "waiting");

function conditionOf(viewer: Viewer, filter: QueueFilter): SQL | undefined {
  const replied = eq(works.newForInstructor, true);
  const statuses = {
    // The first half follows from the second, and needs no other table, so released work is passed over quickly.
    waiting: and(or(isNull(works.releasedAt), replied), or(eq(standing, "handedIn"), replied)),
    released: eq(standing, "released"),
    unfinished: inArray(standing, ["running", "formulating"]),
    all: undefined,
  };
  const { assignment, trainee, search } = filter;
  return and(
    inArray(works.classId, taughtBy(viewer)),
    filter.class ? eq(works.classId, filter.class) : undefined,
    assignment === "shared"
      ? isNull(works.assignmentId)
      : assignment
        ? eq(works.assignmentId, assignment)
        : undefined,
    trainee ? eq(works.userId, trainee) : undefined,
    search ? mentions(search) : undefined,
    statuses[statusOf(filter)],
  );
}

/** What has waited longest comes first. Every other list has the latest first. */
const directionOf = (filter: QueueFilter) => (statusOf(filter) === "waiting" ? asc : desc);
const position = sql`coalesce(${handedInAt}, ${works.createdAt})`;

function ordered(filter: QueueFilter, where: SQL | undefined) {
  const direction = directionOf(filter);
  return selectWorks(where).orderBy(direction(position), direction(works.id));
}

export function reviewQueue(viewer: Viewer, filter: QueueFilter, page = 1) {
  endSpentWork(inArray(works.classId, taughtBy(viewer)));
  const found = ordered(filter, conditionOf(viewer, filter))
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE)
    .all();
  const scores = latestScores(
    inArray(
      works.id,
      found.map(({ id }) => id),
    ),
  );
  return {
    hasMore: found.length > PAGE_SIZE,
    rows: found.slice(0, PAGE_SIZE).map((work) => ({
      ...work,
      grade: gradeOf(scores.get(work.id)),
      excerpt: filter.search ? excerpt(work.id, filter.search) : undefined,
    })),
  };
}

export type QueueRow = ReturnType<typeof reviewQueue>["rows"][number];

/** The session after this one in the queue, going round to its start. This one may have left the queue. */
export function nextInQueue(viewer: Viewer, filter: QueueFilter, current: Work): string | undefined {
  const others = and(conditionOf(viewer, filter), ne(works.id, current.id));
  const beyond = sql.raw(directionOf(filter) === asc ? ">" : "<");
  const after = sql`(${position}, ${works.id}) ${beyond} (${(current.handedInAt ?? current.createdAt).getTime()}, ${current.id})`;
  const first = (where: SQL | undefined) => ordered(filter, where).limit(1).get()?.sessionId;
  return first(and(others, after)) ?? first(others);
}
