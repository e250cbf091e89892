import { stateOf } from "../../engines/engine.ts";
import { engineOf } from "../../engines/registry.ts";
import type { Model } from "../../model/model.ts";
import { Problem } from "../../problem.ts";
import { Conversation } from "../../sessions/conversation.ts";
import type { Log } from "../../sessions/log.ts";
import { type Choices, createSetup } from "../../sessions/setup.ts";
import { takeTurn } from "../../sessions/turn.ts";
import { probeCase } from "./probes.ts";

export const HARD: Choices = { engine: "mindVoyager", preset: "hard" };
export const BACKGROUND = { priority: "background" } as const;

/** Fixed lines, or a therapist who gives the next line until they are done. */
type Lines = string[] | ((log: Log) => Promise<string | undefined>);

/** Plays lines through the product's own turn code, until they end or the client leaves. */
export async function play(model: Model, caseId: string, choices: Choices, lines: Lines): Promise<Log> {
  const setup = createSetup(probeCase(caseId), choices);
  const conversation = new Conversation({ setup, model: async () => model, background: true });
  while (!conversation.log.ending) {
    const { log } = conversation;
    const line = Array.isArray(lines) ? lines[log.exchanges.length] : await lines(log);
    if (line === undefined) break;
    await takeTurn(conversation, line);
    await conversation.idle();
    // A failed critic unlocks nothing, which would pass for good judgement of a poor script.
    const failure = conversation.log.exchanges.at(-1)?.checks.find((check) => check.failure)?.failure;
    if (failure) throw new Problem(failure.code, failure.message);
  }
  return conversation.log;
}

export const reportOf = (log: Log) => engineOf(log.scene.engine).report(stateOf(log));
export const isUnlocked = (log: Log) => reportOf(log).internal_revealed === true;
export const emotionOf = (log: Log) => Number(reportOf(log).emotion);

/** One after another, so that a model which keeps a prompt read is not made to change it at every call. */
export async function eachInTurn<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}
