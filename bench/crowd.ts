import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "simple-statistics";
import { callAction } from "../e2e/actions.ts";
import type { AppServer } from "../e2e/app-server.ts";
import { ENGINE_NAMES, type EngineName } from "../lib/engines/registry.ts";
import { linesOf, setupFor } from "./inputs.ts";
import { residentMegabytes } from "./memory.ts";
import type { BenchOptions } from "./row.ts";
import { type StoredSession, storeSession } from "./stored-session.ts";

export interface Crowd {
  trainees: number;
  turns: number;
  everyMs: number;
}

/** Milliseconds to the first word through the real server action, or nothing if the turn failed. */
async function timeTurn(app: AppServer, session: StoredSession, turn: number, text: string) {
  const input = { sessionId: session.id, id: randomUUID(), text, turn, knownTurns: turn - 1 };
  const sent = performance.now();
  const response = await callAction(app, { ...session, name: "sendLineAction", input });
  let body = "";
  let wait: number | undefined;
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    body += chunk;
    if (body.includes('"type":"text"')) wait ??= performance.now() - sent;
  }
  return body.includes('"utterance"') && !body.includes('"failure":{') ? wait : undefined;
}

/** Trainees who each send a line at a steady beat, half of them to each engine, spread evenly over the beat. */
export async function runCrowd(app: AppServer, options: BenchOptions, { trainees, turns, everyMs }: Crowd) {
  const lines = linesOf(options);
  const setups = ENGINE_NAMES.map((engine) => setupFor(engine, options));
  const seats = [];
  while (seats.length < trainees) {
    for (const setup of setups) seats.push({ engine: setup.engine, session: await storeSession(app, setup) });
  }

  const memory: number[] = [];
  const sampler = setInterval(async () => memory.push(await residentMegabytes(app)), 5000);
  const start = performance.now();
  const played = await Promise.all(
    seats.map(async ({ engine, session }, seat) => {
      const waits = [];
      for (let turn = 1; turn <= turns; turn += 1) {
        await sleep(start + everyMs * (turn - 1 + seat / trainees) - performance.now());
        const text = `(${session.id.slice(0, 4)}) ${lines[(turn - 1) % lines.length]}`;
        waits.push({ engine, wait: await timeTurn(app, session, turn, text).catch(() => undefined) });
      }
      return waits;
    }),
  ).finally(() => clearInterval(sampler));
  return { turns: played.flat(), memory };
}

export function p95Of({ turns }: Awaited<ReturnType<typeof runCrowd>>, name: EngineName): number {
  return quantile(
    turns.flatMap(({ engine, wait }) => (engine === name && wait) || []),
    0.95,
  );
}

export const SCHOOL = { trainees: 500, everyMs: 20_000 };
