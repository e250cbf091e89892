import type { Model } from "../../model/model.ts";
import { Problem } from "../../problem.ts";
import { Conversation } from "../../sessions/conversation.ts";
import type { Log } from "../../sessions/log.ts";
import { type Choices, createSetup } from "../../sessions/setup.ts";
import { takeTurn } from "../../sessions/turn.ts";
import { probeCase } from "./probes.ts";

/** Plays lines through the product's own turn code, until they end or the client leaves. */
export async function play(model: Model, caseId: string, choices: Choices, lines: string[]): Promise<Log> {
  const setup = createSetup(probeCase(caseId), choices);
  const conversation = new Conversation({ setup, model: async () => model, background: true });
  for (const line of lines) {
    if (conversation.log.ending) break;
    await takeTurn(conversation, line);
    await conversation.idle();
    // A failed critic unlocks nothing, which would pass for good judgement of a poor script.
    const failure = conversation.log.exchanges.at(-1)?.checks.find((check) => check.failure)?.failure;
    if (failure) throw new Problem(failure.code, failure.message);
  }
  return conversation.log;
}
