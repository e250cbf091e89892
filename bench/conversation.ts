import { endpointSchema } from "../lib/model/endpoint/endpoint.ts";
import { createEndpointModel } from "../lib/model/endpoint/endpoint-model.ts";
import { Conversation } from "../lib/sessions/conversation.ts";
import type { SessionEvent } from "../lib/sessions/events.ts";
import type { Setup } from "../lib/sessions/setup.ts";
import { takeTurn } from "../lib/sessions/turn.ts";

/** Plays lines against an endpoint with no pause, and gives the session's events. */
export async function playedEvents(url: string, setup: Setup, lines: string[]): Promise<SessionEvent[]> {
  const model = createEndpointModel(endpointSchema.parse({ baseUrl: url }));
  const events: SessionEvent[] = [];
  const conversation = new Conversation({
    setup,
    model: async () => model,
    store: (event) => events.push(event),
  });
  for (const line of lines) await takeTurn(conversation, line);
  await conversation.idle();
  return events;
}

/** The script again and again, each line made different, up to this many turns. */
export function repeated(lines: string[], turns: number): string[] {
  return Array.from({ length: turns }, (_, index) => `(${index + 1}) ${lines[index % lines.length]}`);
}
