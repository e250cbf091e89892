import { eq, type SQL, sql } from "drizzle-orm";
import { mean } from "simple-statistics";
import { db } from "../../db/connection.ts";
import { marks, works } from "../../db/schema/classroom.ts";
import { RUBRIC_ITEMS, type Scores, totalOf } from "../../feedback/rubric/items.ts";

/** The instructors' scores that count, by work. */
export function latestScores(where: SQL | undefined): Map<number, Scores> {
  // Of two equal keys in a JSON object, parsing keeps the later.
  const scores = sql`json_group_object(${marks.item}, ${marks.score} order by ${marks.id})`.mapWith(
    (json): Scores => JSON.parse(json),
  );
  const rows = db()
    .select({ id: works.id, scores })
    .from(works)
    .innerJoin(marks, eq(marks.workId, works.id))
    .where(where)
    .groupBy(works.id)
    .all();
  return new Map(rows.map(({ id, scores }) => [id, scores]));
}

export const scoresOf = (workId: number): Scores => latestScores(eq(works.id, workId)).get(workId) ?? {};

/** The items that have neither a score nor "not observed". */
export const undecided = (scores: Scores) => RUBRIC_ITEMS.filter((item) => scores[item] === undefined);

export interface Grade {
  /** Over the items that were observed. */
  mean: number;
  observed: number;
  /** Null unless every item was observed. */
  total: number | null;
}

/** There is no grade until an instructor has decided every item. The model's draft is never one. */
export function gradeOf(scores: Scores = {}): Grade | undefined {
  const given = RUBRIC_ITEMS.flatMap((item) => scores[item] ?? []);
  if (given.length === 0 || undecided(scores).length > 0) return undefined;
  return { mean: mean(given), observed: given.length, total: totalOf(scores) };
}
