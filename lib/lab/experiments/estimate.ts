import { and, desc, eq, isNotNull, sql } from "drizzle-orm";
import { mean, sum } from "simple-statistics";
import { db } from "../../db/connection.ts";
import { runs } from "../../db/schema/lab.ts";
import { sessions } from "../../db/schema/sessions.ts";
import { engineOf } from "../../engines/registry.ts";
import { estimateTokens } from "../../model/endpoint/token-estimate.ts";
import type { ModelInfo } from "../../model/model.ts";
import { fold } from "../../sessions/log.ts";
import type { Setup } from "../../sessions/setup.ts";
import { PROBES } from "../metrics/probes.ts";
import { type Therapist, turnsOf } from "../therapists/therapist.ts";
import { MAX_CONCURRENCY, type Plan, setupsOf, sizeOf } from "./plan.ts";

/** Typical sizes in tokens. Every turn adds two utterances to each speaker's prompt. */
const TOKENS = { utterance: 45, therapistBrief: 150, rating: 120, assessment: 600 };
/** The assessment embeds the truth, extracts, and embeds what it found. */
const ASSESSMENT_CALLS = 3;
/** For a model that has played no experiment here yet. */
const SECONDS_A_CALL = { endpoint: 1.3, embedded: 3 };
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
  const embedded = model.adapter === "embedded";
  const each = setupsOf(plan).flatMap((setup) =>
    plan.therapists.map((therapist) => sessionCost(plan, setup, therapist, model)),
  );
  const total = (field: keyof (typeof each)[number]) => sum(each.map((cost) => cost[field])) * plan.repeats;
  const size = sizeOf(plan);
  // The embedded model does one thing at a time, and sessions side by side would push each other out of its cache.
  const concurrency = plan.concurrency ?? (embedded ? 1 : MAX_CONCURRENCY);
  const pace = secondsATurn(plan, model);
  const work = pace ? pace * total("turns") : SECONDS_A_CALL[model.adapter] * total("calls");
  const tokens = Number(total("tokens").toPrecision(2));
  return {
    sessions: size,
    turns: total("turns"),
    calls: total("calls"),
    tokens,
    seconds: Math.ceil((work / size) * (embedded ? size : Math.ceil(size / concurrency))),
    timed: pace !== undefined,
    tokenCap: plan.tokenCap ?? (embedded ? null : tokens * CAP_MARGIN),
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
  // What an engine expects to ask comes most urgent first, so the critics' requests are its last.
  const upcoming = engine.upcoming(log, model, "");
  const reply = upcoming.slice(0, upcoming.length - critics.length);
  const parts = [
    ...reply.map((request) => ({ calls: turns, size: sizeOfRequest(request) })),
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
