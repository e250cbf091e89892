import type Database from "better-sqlite3";
import { textsIn } from "../e2e/marked-case.ts";
import { builtInCases } from "../lib/cases/built-in.ts";
import { RUBRIC_ITEMS } from "../lib/feedback/rubric/items.ts";

export const CLASSES = 50;
export const CLASS_SIZE = 40;
export const ASSIGNMENTS = 25;
/** How many of the classes the instructor who is measured teaches. */
export const TAUGHT = 5;

const WEEK = 7 * 24 * 3600 * 1000;

const numbers = (count: number) => `json_each('${JSON.stringify([...Array(count).keys()])}')`;

/**
 * Fills a database with copies of one real, debriefed attempt, a week at a time as a school would. Each copy
 * says other things, drawn from the built-in cases. All but the last two weeks are graded and released.
 */
export function fillSchool(
  client: Database.Database,
  original: { sessionId: string; instructorId: string },
): void {
  client.exec("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN");
  const sentences = textsIn(builtInCases()).filter((text) => text.length > 60 && text.length < 240);
  client.function("sentence", (n) => sentences[(Math.imul(Number(n), 2654435761) >>> 8) % sentences.length]);
  const run = (sql: string, values = {}) => client.prepare(sql).run({ ...original, ...values });

  /** The start of a statement that copies rows of a table, with these columns changed. */
  const copy = (table: string, changes: Record<string, string>) => {
    const columns = client
      .prepare<[string], string>("SELECT name FROM pragma_table_info(?)")
      .pluck()
      .all(table);
    const values = columns.map((name) => changes[name] ?? `original."${name}"`);
    return `INSERT INTO ${table} SELECT ${values.join(", ")}`;
  };

  run(`INSERT INTO classes SELECT 'class-' || value, 'Class ' || value, NULL, 0 FROM ${numbers(CLASSES)}`);
  run(
    `INSERT INTO memberships SELECT 'class-' || value, :instructorId, 'instructor' FROM ${numbers(TAUGHT)}`,
  );
  run(`CREATE TEMP TABLE people AS SELECT value AS n, 'trainee-' || value AS id, 'class-' || (value % ${CLASSES}) AS class_id
    FROM ${numbers(CLASSES * CLASS_SIZE)}`);
  run(`INSERT INTO users (id, name, email, role, created_at, updated_at)
    SELECT id, 'Trainee ' || n, id || '@example.org', 'trainee', 0, 0 FROM people`);
  run("INSERT INTO memberships SELECT class_id, id, 'trainee' FROM people");
  run("CREATE TEMP TABLE week (n, id, user_id, class_id, at)");

  for (let week = 0; week < ASSIGNMENTS; week++) {
    const start = Date.now() - (ASSIGNMENTS - week) * WEEK;
    const graded = week < ASSIGNMENTS - 2;
    const ofOriginal = (table: string) =>
      `FROM week CROSS JOIN ${table} original ON original.session_id = :sessionId`;
    run("DELETE FROM week");
    run(
      `INSERT INTO week SELECT n + ${week * CLASSES * CLASS_SIZE}, lower(hex(randomblob(18))), id, class_id, ${start} + n * 1000 FROM people`,
    );
    run(`${copy("assignments", { id: `'class-' || value || '-${week}'`, class_id: "'class-' || value", title: `'Week ${week + 1}'`, created_at: `${start}` })}
      FROM ${numbers(CLASSES)}, assignments original
      WHERE original.id = (SELECT assignment_id FROM works WHERE session_id = :sessionId)`);
    run(`${copy("sessions", { id: "week.id", user_id: "week.user_id", ended_at: "week.at" })}
      FROM week, sessions original WHERE original.id = :sessionId`);
    const event =
      "json_replace(event, '$.text', sentence(n * 100 + seq), '$.reply.utterance', sentence(n * 100 + seq))";
    run(
      `${copy("session_events", { seq: "NULL", session_id: "week.id", event })} ${ofOriginal("session_events")}`,
    );
    run(`${copy("debriefs", { session_id: "week.id" })} ${ofOriginal("debriefs")}`);
    // A debrief's findings are only ever read by their key, so other instructors' are left out to save time.
    run(
      `${copy("judgements", { session_id: "week.id" })} ${ofOriginal("judgements")} WHERE n % ${CLASSES} < ${TAUGHT}`,
    );
    run(`INSERT INTO works (session_id, user_id, class_id, assignment_id, created_at, released_at)
      SELECT id, user_id, class_id, class_id || '-${week}', at, ${graded ? "at" : "NULL"} FROM week`);
    if (!graded) continue;
    run(
      `INSERT INTO marks (work_id, reviewer_id, item, score, accepted, created_at)
        SELECT works.id, :instructorId, value, (n + key) % 7, 0, at
        FROM week CROSS JOIN works ON works.session_id = week.id CROSS JOIN json_each(:items)`,
      { items: JSON.stringify(RUBRIC_ITEMS) },
    );
  }
  client.exec("COMMIT");
}
