import { LRUCache } from "lru-cache";
import { shared } from "../../shared.ts";
import { provisionEmbedder } from "../local/provision.ts";
import type { Question, Scale } from "../scale.ts";
import { softmax } from "./calibration.ts";
import { embed } from "./embedding.ts";
import type { Reader } from "./reader.ts";

/** The cosine at which a description is as likely as none at all, and how fast the odds change around it. */
const EVEN_ODDS = 0.27;
const SHARPNESS = 25;

/** The sentence encoder's file, if the scale has a use for it and it can be had. */
export async function encoderFor({ questions }: Scale): Promise<string | undefined> {
  if (!questions.some(({ byLikeness }) => byLikeness)) return undefined;
  return shared("likeness-encoder", () =>
    provisionEmbedder().then(
      ({ path }) => path,
      () => void console.warn("The sentence encoder is missing, so a resistant client will be slower."),
    ),
  );
}

/** A case speaks of the client, and a line speaks to them. The encoder takes that for a difference in meaning. */
function addressed(description: string): string {
  return description
    .replace(/\b(he|she) is\b/g, "you are")
    .replace(/\bhis\b/g, "your")
    .replace(/\b(he|she|him|her)\b/g, "you");
}

function cosine(a: number[], b: number[]): number {
  const dot = a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0);
  return dot / (Math.hypot(...a) * Math.hypot(...b));
}

/** How near the subject is to each of the texts. */
async function cosines(reader: Reader, encoder: string, subject: string, texts: string[]): Promise<number[]> {
  const known = shared("likeness-vectors", () => new LRUCache<string, number[]>({ max: 500 }));
  const vectors: number[][] = [];
  for (const text of [subject, ...texts]) {
    const [vector = []] = known.has(text)
      ? [known.get(text)]
      : await embed(encoder, [text], reader.giveWay, reader.usage);
    known.set(text, vector);
    vectors.push(vector);
  }
  const [line = [], ...others] = vectors;
  return others.map((other) => cosine(line, other));
}

/**
 * The levels' probabilities, by how near each meaning is to the subject. The first level stands for none.
 * The chat model would have to read the line again for each such question, while the trainee waits.
 */
export async function likeness(reader: Reader, encoder: string, subject: string, { levels }: Question) {
  const meanings = levels.slice(1).map(({ meaning }) => addressed(meaning));
  const nearness = await cosines(reader, encoder, subject, meanings);
  return softmax([EVEN_ODDS, ...nearness].map((near) => near * SHARPNESS));
}
