import type { Message, ModelInfo, Prompt } from "../model/model.ts";
import { paragraphs } from "../model/prompt-parts.ts";
import { commonPrompts } from "./acting.ts";
import type { Scene } from "./engine.ts";
import { fill } from "./prompt-file.ts";
import { recap, sizeInTokens } from "./recap.ts";

/** What the model was told, and what the client said to it. */
export interface Round {
  heard: string;
  said: string;
  /** What the client was told before the line, and must not forget. */
  aside?: string;
}

/** For a direction, the reply and its notes. */
const REPLY_ROOM = 600;
/** Old turns leave in blocks, so that the prompt's prefix, and with it the cache, seldom changes. */
const BLOCK = 10;
const RECAP_SHARE = 0.2;

/**
 * The client's prompt: append-only while it fits. Past the model's context, the oldest rounds give way to
 * a recap of what the client has told.
 */
export function clientPrompt(
  scene: Scene,
  model: Pick<ModelInfo, "contextTokens">,
  { system, rounds, ...next }: { system: string; rounds: Round[] } & Omit<Round, "said">,
): Prompt {
  const texts = commonPrompts({ lang: scene.lang });
  const lasting = sizeInTokens(paragraphs(system, ...[...rounds, next].map(({ aside }) => aside)));
  const dropped = roundsToDrop(rounds, model.contextTokens - REPLY_ROOM - lasting - sizeInTokens(next.heard));
  const gone = rounds.slice(0, dropped);
  const told = recap(
    gone.map(({ said }) => said),
    (model.contextTokens - lasting) * RECAP_SHARE,
  );
  return {
    system:
      dropped > 0
        ? paragraphs(system, ...gone.map(({ aside }) => aside), fill(texts.recap, { told }))
        : system,
    messages: [
      ...rounds.slice(dropped).flatMap(messagesOf),
      { role: "user", content: paragraphs(next.aside, next.heard) },
    ],
  };
}

function roundsToDrop(rounds: Round[], room: number): number {
  const sizes = rounds.map((round) => sizeInTokens(round.heard + round.said) + 10);
  let size = sizes.reduce((sum, each) => sum + each, 0);
  if (size <= room) return 0;
  let count = 0;
  while (count < rounds.length && size > room * (1 - 2 * RECAP_SHARE)) size -= sizes[count++] ?? 0;
  const block = Math.ceil(count / BLOCK) * BLOCK;
  return block < rounds.length ? block : count;
}

function messagesOf({ aside, heard, said }: Round): Message[] {
  return [
    { role: "user", content: paragraphs(aside, heard) },
    { role: "assistant", content: said },
  ];
}
