import { join } from "node:path";
import { expect } from "@playwright/test";
import { inspect } from "../../lib/db/database-file.ts";
import { fold } from "../../lib/sessions/log.ts";
import { summaryOf } from "../../lib/sessions/store.ts";
import { BATCH } from "./workload.ts";

/** Read-only, so that the server is the one to recover the database after a crash. */
const read = (app, use) => inspect(join(app.dataDir, "practicum.db"), use);

/** Everything that is running, or that should be. */
export const unfinishedWork = (app) =>
  read(app, (db) =>
    db
      .prepare(`
        SELECT 'a turn or a critic' FROM sessions WHERE owing
        UNION ALL SELECT 'a debrief' FROM sessions LEFT JOIN debriefs ON session_id = id
          WHERE origin = 'practice' AND ending IS NOT NULL AND status IS NOT 'ready'
        UNION ALL SELECT 'an experiment' FROM experiments WHERE status != 'done'`)
      .pluck()
      .all(),
  );

/** For each kind of request: the count of what it has stored, and what that is once it has stored all. */
const TRACES = {
  lines: ["session_events WHERE event ->> 'type' = 'line' AND event ->> 'id' = ?", 1],
  finishes: ["session_events WHERE event ->> 'type' = 'end' AND session_id = ?", 1],
  cases: ["cases WHERE published ->> 'name' LIKE ? || '%'", BATCH],
  rosters: ["invitations WHERE email LIKE ? || '%'", BATCH],
  experiments: ["runs JOIN experiments ON id = experiment_id WHERE measures IS NOT NULL AND title = ?", 2],
};

/** Checks the whole database, and the requests made since the last check. */
export function expectSound(app, { asked, undebriefed }) {
  read(app, (db) => {
    const numberOf = (sql, ...values) => db.prepare(sql).pluck().get(values);
    expect(db.pragma("integrity_check", { simple: true })).toBe("ok");
    expect(db.pragma("foreign_key_check")).toEqual([]);

    for (const [kind, [rows, whole]] of Object.entries(TRACES)) {
      for (const { key, acknowledged } of asked[kind].splice(0)) {
        const stored = numberOf(`SELECT count(*) FROM ${rows}`, key);
        expect(acknowledged ? [whole] : [0, whole], `${kind}, stored once or not at all`).toContain(stored);
      }
    }
    const strays =
      "SELECT count(*) FROM sessions WHERE origin = 'lab' AND id NOT IN (SELECT session_id FROM runs)";
    expect(numberOf(strays), "lab sessions of no experiment").toBe(0);
    const sizes = "SELECT count(*) AS size FROM judgements WHERE finding IS NOT NULL GROUP BY session_id";
    expect(
      numberOf(`SELECT count(DISTINCT size) FROM (${sizes})`),
      "every debrief is as whole as the first",
    ).toBe(1);

    const eventsOf = db.prepare("SELECT event FROM session_events WHERE session_id = ? ORDER BY seq").pluck();
    const sessions = db.prepare("SELECT * FROM sessions JOIN setups ON hash = setup_hash").all();
    let tokens = 0;
    const logged = sessions.map(({ id, setup, user_id }) => {
      const events = eventsOf.all(id).map((event) => JSON.parse(event));
      for (const { usage } of events)
        if (usage && user_id === undebriefed) tokens += usage.prompt + usage.output;
      const steps = events.map(({ type, turn, critic }) => [type, turn, critic].join());
      const log = fold(JSON.parse(setup), events);
      return { ...summaryOf(log), open: log.open, repeats: steps.length - new Set(steps).size };
    });
    expect(logged).toEqual(
      sessions.map(({ turns, outcome, harms, ending }) => ({
        turns,
        outcome,
        harms,
        ending,
        owing: false,
        repeats: 0,
      })),
    );
    expect(numberOf("SELECT total(tokens) FROM spending WHERE user_id = ?", undebriefed), "charged").toBe(
      tokens,
    );
  });
}
