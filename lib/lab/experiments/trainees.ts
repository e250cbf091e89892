import { and, desc, eq, gt, inArray, isNotNull, isNull, sql } from "drizzle-orm";
import type { Viewer } from "../../classroom/accounts/viewer.ts";
import { taughtBy } from "../../classroom/classes/class.ts";
import { db } from "../../db/connection.ts";
import { users } from "../../db/schema/accounts.ts";
import { works } from "../../db/schema/classroom.ts";
import { sessions, setups } from "../../db/schema/sessions.ts";
import { readLog } from "../../sessions/store.ts";
import { PROBES } from "../metrics/probes.ts";
import { curveOf } from "../metrics/summary.ts";
import type { NamedSettings } from "../presets/preset.ts";
import type { Plan } from "./plan.ts";

/** Each is folded from its log on request, so only the latest are taken. */
const MAX_TRAINEE_SESSIONS = 200;

/**
 * Finished sessions in the viewer's own classes that ran on these very values, whatever the preset was called,
 * measured as the experiment's are and over as many turns.
 */
export function traineeSessions(viewer: Viewer, plan: Plan, { settings }: NamedSettings) {
  const probe = PROBES[plan.client];
  if (!probe) return [];
  const sameValues = Object.entries(settings).map(
    ([key, value]) => sql`json_extract(${setups.setup}, ${`$.settings.${key}`}) = ${value}`,
  );
  const alike = db()
    .select({ hash: setups.hash })
    .from(setups)
    .where(and(...sameValues));
  const finished = and(isNotNull(sessions.ending), gt(sessions.turns, 0), isNull(sessions.branchTurn));
  return db()
    .select({ session: sessions, trainee: users.name })
    .from(works)
    .innerJoin(sessions, eq(sessions.id, works.sessionId))
    .innerJoin(users, eq(users.id, works.userId))
    .where(
      and(
        inArray(works.classId, taughtBy(viewer)),
        eq(sessions.engine, plan.client),
        finished,
        inArray(sessions.setupHash, alike),
      ),
    )
    .orderBy(desc(works.id))
    .limit(MAX_TRAINEE_SESSIONS)
    .all()
    .map(({ session, trainee }) => {
      const log = readLog(session);
      const measures = probe.measure({ ...log, exchanges: log.exchanges.slice(0, plan.turns) }, plan.turns);
      return { session, trainee, measures };
    });
}

/** For each preset of a plan, its trainees' curves. */
export function traineeCurves(viewer: Viewer, plan: Plan) {
  return plan.presets.map((preset) => {
    const sessions = traineeSessions(viewer, plan, preset).map(({ measures }) => measures);
    const curves = PROBES[plan.client]?.curves ?? [];
    return Object.fromEntries(curves.map((curve) => [curve.key, curveOf(curve, sessions)]));
  });
}
