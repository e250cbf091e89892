import { startFakeModel } from "../e2e/fake-model/server.ts";
import type { EngineName } from "../lib/engines/registry.ts";
import { endpointSchema } from "../lib/model/endpoint/endpoint.ts";
import { createEndpointModel } from "../lib/model/endpoint/endpoint-model.ts";
import { rolesOf } from "../lib/model/roles.ts";
import { Conversation } from "../lib/sessions/conversation.ts";
import type { SessionEvent } from "../lib/sessions/events.ts";
import type { Setup } from "../lib/sessions/setup.ts";
import { takeTurn } from "../lib/sessions/turn.ts";
import { linesOf, setupFor } from "./inputs.ts";
import type { BenchOptions } from "./row.ts";

/** Plays lines against an endpoint with no pause, and gives the session's events. */
export async function playedEvents(url: string, setup: Setup, lines: string[]): Promise<SessionEvent[]> {
  const model = createEndpointModel(endpointSchema.parse({ baseUrl: url }));
  const events: SessionEvent[] = [];
  const conversation = new Conversation({
    setup,
    roles: async () => rolesOf(model),
    store: (event) => events.push(event),
  });
  for (const line of lines) await takeTurn(conversation, line);
  await conversation.idle();
  return events;
}

/** A session's first turns, played on an unpaced fake so as to get there quickly. */
export async function playedSession(engine: EngineName, options: BenchOptions, turns: number) {
  const setup = setupFor(engine, options);
  const fake = await startFakeModel();
  const lines = repeated(linesOf(options), turns);
  return { setup, events: await playedEvents(fake.url, setup, lines).finally(fake.close) };
}

/** The script again and again, each line made different, up to this many turns. */
export function repeated(lines: string[], turns: number): string[] {
  return Array.from({ length: turns }, (_, index) => `(${index + 1}) ${lines[index % lines.length]}`);
}
