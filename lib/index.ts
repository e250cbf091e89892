import { z } from "zod";
import type { Check } from "./engines/engine.ts";
import { stateOf } from "./engines/engine.ts";
import { engineOf } from "./engines/registry.ts";
import { loadRoles } from "./model/current.ts";
import { parseInput } from "./problem.ts";
import { Conversation } from "./sessions/conversation.ts";
import { onNotices } from "./sessions/notices.ts";
import { type ClientOptions, setupFromOptions } from "./sessions/options.ts";
import { takeTurn } from "./sessions/turn.ts";

export { type Failure, isProblem, type Problem, type ProblemCode } from "./problem.ts";
export type { Check, ClientOptions };

interface Listeners {
  /** Hears what Practicum itself has to tell the trainee, such as where to find help, or that a line did harm. Default: `console.warn`. */
  onNotice?(message: string): void;
}

export interface ClientResponse {
  /** What the client says. */
  content: string;
  /** What the client is seen to do (CARS). */
  nonverbal?: string;
  /** True when the client has walked out. */
  ended: boolean;
}

export interface Client {
  readonly name: string;
  /** Resolves when the client has answered. The critics go on meanwhile, and the next reply waits for them. */
  generateResponse(message: string, options?: { onText?(piece: string): void }): Promise<ClientResponse>;
  /** The state once the critics are done, in the terms of `practicum simulate --json`. */
  getState(): Promise<Record<string, number | boolean>>;
  /** Every critic's rating or failure so far, with its turn. */
  getChecks(): Promise<(Check & { turn: number })[]>;
}

/** A simulated client, on the model that the app would use. Nothing is stored. */
export async function getClient({
  onNotice = console.warn,
  ...options
}: ClientOptions & Listeners): Promise<Client> {
  const setup = setupFromOptions(options);
  const roles = await loadRoles();
  const conversation = new Conversation({ setup, roles: async () => roles });
  onNotices(conversation, onNotice);
  await conversation.readAhead();
  return {
    name: setup.case.name,
    async generateResponse(message, { onText } = {}) {
      const line = parseInput(z.object({ message: z.string() }), { message }).message;
      const { reply } = await takeTurn(conversation, line, onText);
      return {
        content: reply.utterance,
        nonverbal: reply.nonverbal,
        ended: conversation.log.ending === "left",
      };
    },
    async getState() {
      await conversation.rated();
      return engineOf(setup.engine).report(stateOf(conversation.log));
    },
    async getChecks() {
      await conversation.idle();
      return conversation.log.exchanges.flatMap(({ checks }, index) =>
        checks.map((check) => ({ ...check, turn: index + 1 })),
      );
    },
  };
}
