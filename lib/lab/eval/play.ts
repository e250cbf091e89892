import { stateOf } from "../../engines/engine.ts";
import { readingRequest, readLine, referralOf } from "../../engines/reading/reading.ts";
import { engineOf } from "../../engines/registry.ts";
import type { Model, Rating } from "../../model/model.ts";
import type { Roles } from "../../model/roles.ts";
import { Problem } from "../../problem.ts";
import { Conversation } from "../../sessions/conversation.ts";
import type { Log } from "../../sessions/log.ts";
import { type Choices, createSetup } from "../../sessions/setup.ts";
import { takeTurn } from "../../sessions/turn.ts";
import type { Figure } from "./figure.ts";
import { type Moment, probeCase } from "./probes.ts";

export const HARD: Choices = { engine: "mindVoyager", preset: "hard" };
export const CARS: Choices = { engine: "cars" };
export const BACKGROUND = { priority: "background" } as const;

/** What one part of an evaluation found, with the sessions in which the model played the client. */
export interface Findings {
  figures: Figure[];
  played?: Log[];
}

/** Fixed lines, or a therapist who gives the next line until they are done. */
type Lines = string[] | ((log: Log) => Promise<string | undefined>);

/** No figure reads a reason, and writing one takes a small model longer than the rating. */
function withoutLateNotes(model: Pick<Model, "rate">): Model["rate"] {
  return async (request, call) => {
    const rating = await model.rate(request, call);
    return { ...rating, allNotes: async () => rating.notes as Awaited<ReturnType<Rating["allNotes"]>> };
  };
}

/** A client whose words are given, so that a figure shows the ratings alone, in a fraction of the time. */
export function withReplies(roles: Roles, replyAt: (turn: number) => string): Roles {
  let turn = 0;
  const speak = async () => replyAt(turn++);
  return { ...roles, speaker: { ...roles.speaker, speak, rate: withoutLateNotes(roles.speaker) } };
}

/** Plays lines through the product's own turn code, until they end or the client leaves. */
export async function play(given: Roles, caseId: string, choices: Choices, lines: Lines): Promise<Log> {
  const setup = createSetup(probeCase(caseId), choices);
  const roles = { ...given, rater: { ...given.rater, rate: withoutLateNotes(given.rater) } };
  const conversation = new Conversation({ setup, roles: async () => roles, background: true });
  while (!conversation.log.ending) {
    const { log } = conversation;
    const line = Array.isArray(lines) ? lines[log.exchanges.length] : await lines(log);
    if (line === undefined) break;
    await takeTurn(conversation, line);
    await conversation.idle();
    // A failed critic unlocks nothing, which would pass for good judgement of a poor script.
    const { exchanges, unread } = conversation.log;
    const failure = [...(exchanges.at(-1)?.checks ?? []), ...unread].find((each) => each.failure)?.failure;
    if (failure) throw new Problem(failure.code, failure.message);
  }
  return conversation.log;
}

/** Reads a line as the second of a session. */
export function readAfter({ rater }: Roles, { case: id, asked, said }: Moment, line: string) {
  const [referral, dialogue] = [referralOf({ case: probeCase(id) }), [{ therapist: asked, client: said }]];
  return readLine(rater, readingRequest({ lang: "en", referral, dialogue, line }), BACKGROUND);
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
