import { and, desc, eq, isNotNull, sql } from "drizzle-orm";
import { mean, sum } from "simple-statistics";
import { db } from "../../db/connection.ts";
import { runs } from "../../db/schema/lab.ts";
import { sessions } from "../../db/schema/sessions.ts";
import { engineOf } from "../../engines/registry.ts";
import { estimateTokens } from "../../model/endpoint/token-estimate.ts";
import type { ModelInfo } from "../../model/model.ts";
import { fold } from "../../sessions/log.ts";
import { requestFor } from "../../sessions/reading.ts";
import type { Setup } from "../../sessions/setup.ts";
import { PROBES } from "../metrics/probes.ts";
import { type Therapist, turnsOf } from "../therapists/therapist.ts";
import { MAX_CONCURRENCY, type Plan, setupsOf, sizeOf } from "./plan.ts";

/** Typical sizes in tokens. Every turn adds two utterances to each speaker's prompt. */
const TOKENS = { utterance: 45, therapistBrief: 150, rating: 120, assessment: 600 };
/** The assessment embeds the truth, extracts, and embeds what it found. */
const ASSESSMENT_CALLS = 3;
/** Without a cap of its own, a paid run halts at this many times its estimate. */
const CAP_MARGIN = 3;

export interface Cost {
  sessions: number;
  turns: number;
  /** If no client leaves and nothing unlocks early. */
  calls: number;
  tokens: number;
  seconds: number;
  /** Whether the time comes from this model's earlier experiments. */
  timed: boolean;
  tokenCap: number | null;
  concurrency: number;
}

export function estimateCost(plan: Plan, model: ModelInfo): Cost {
  const each = setupsOf(plan).flatMap((setup) =>
    plan.therapists.map((therapist) => sessionCost(plan, setup, therapist, model)),
  );
  const total = (field: keyof (typeof each)[number]) => sum(each.map((cost) => cost[field])) * plan.repeats;
  const size = sizeOf(plan);
  const concurrency = plan.concurrency ?? Math.min(model.callsAtOnce, MAX_CONCURRENCY);
  const pace = secondsATurn(plan, model);
  const work = pace ? pace * total("turns") : model.secondsACall * total("calls");
  const tokens = Number(total("tokens").toPrecision(2));
  return {
    sessions: size,
    turns: total("turns"),
    calls: total("calls"),
    tokens,
    seconds: Math.ceil((work / size) * Math.ceil(size / Math.min(concurrency, model.callsAtOnce))),
    timed: pace !== undefined,
    tokenCap: plan.tokenCap ?? (model.billed ? tokens * CAP_MARGIN : null),
    concurrency,
  };
}

function sessionCost(plan: Plan, setup: Setup, therapist: Therapist, model: ModelInfo) {
  const turns = turnsOf(therapist, plan.turns);
  const engine = engineOf(setup.engine);
  const log = fold(setup, []);
  const history = TOKENS.utterance * (turns + 1);
  const sizeOfRequest = (request: object) =>
    estimateTokens(JSON.stringify(request)) + ("scale" in request ? TOKENS.rating : history);

  const critics = Object.values(engine.critics).filter((critic) => critic.hasWork(setup, log.start));
  const checks = critics.map((critic) => ({
    calls: Math.floor(turns / critic.interval(setup.settings)),
    size: sizeOfRequest(critic.request(setup.lang, [])),
  }));
  const everyTurn = [...engine.upcoming(log, model, ""), requestFor(log, { turn: 1, text: "" })];
  const parts = [
    ...everyTurn.map((request) => ({ calls: turns, size: sizeOfRequest(request) })),
    ...checks,
    { calls: "lines" in therapist ? 0 : turns, size: TOKENS.therapistBrief + history },
  ];
  if (plan.idss && PROBES[plan.client]?.assess) {
    parts.push({ calls: ASSESSMENT_CALLS, size: (TOKENS.assessment + 2 * history) / ASSESSMENT_CALLS });
  }
  return {
    turns,
    calls: sum(parts.map(({ calls }) => calls)),
    tokens: sum(parts.map(({ calls, size }) => calls * size)),
  };
}

function secondsATurn(plan: Plan, model: ModelInfo): number | undefined {
  const recent = db()
    .select({ milliseconds: runs.milliseconds, turns: sessions.turns })
    .from(runs)
    .innerJoin(sessions, eq(sessions.id, runs.sessionId))
    .where(and(isNotNull(runs.measures), eq(sessions.engine, plan.client), eq(sessions.model, model.name)))
    .orderBy(desc(sql`${runs}.rowid`))
    .limit(50)
    .all();
  return recent.length > 0 ? mean(recent.map((run) => run.milliseconds / run.turns / 1000)) : undefined;
}
