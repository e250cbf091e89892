import { sentencesOf, vocabularyOf } from "../recap.ts";
import type { MaskedCase } from "./state.ts";
import type { Topic } from "./topic.ts";

/** Something to tell: the passage that a small model is handed, and all that it may draw on. */
interface Material {
  passage: string;
  facts: string;
}

/** A passage counts as told once this share of its longer words has been said. */
const TOLD = 0.3;

const tellingWords = (text: string) => vocabularyOf(text).filter((word) => Buffer.byteLength(word) > 4);

function wordsShared(passage: string, text: string): number {
  const used = new Set(vocabularyOf(text));
  return tellingWords(passage).filter((word) => used.has(word)).length;
}

/** One sentence of a history seldom answers a question, and a small model then makes up one that does. */
const inPairs = (sentences: string[]) =>
  sentences.flatMap((_, at) => (at % 2 === 0 ? sentences.slice(at, at + 2).join(" ") : []));

/** What is open on a topic, in the order to tell it. The experience that was earned last comes first. */
function materialOn({ diagram, experiences }: MaskedCase, topic: Topic): Material[] {
  if (topic === "example") {
    return experiences
      .flatMap((each) =>
        each ? { passage: each.situation, facts: `${each.situation} ${each.reaction}` } : [],
      )
      .reverse();
  }
  if (!diagram) return [];
  const beliefs = [diagram.coreBeliefs.join(" "), ...diagram.intermediateBeliefs];
  const passages = topic === "past" ? inPairs(sentencesOf(diagram.relevantHistory)) : beliefs;
  return passages.map((passage) => ({ passage, facts: passages.join(" ") }));
}

/** The first open passage on a topic that the client has not told yet. Nothing if the topic is locked. */
export function nextToTell(masked: MaskedCase, topic: Topic, said: string[]): Material | undefined {
  const all = materialOn(masked, topic);
  const soFar = said.join(" ");
  return (
    all.find(({ passage }) => wordsShared(passage, soFar) < TOLD * tellingWords(passage).length) ?? all[0]
  );
}

/** The open experience, or the history, that the last few lines are about. */
export function beingTold(masked: MaskedCase, lately: string): string | undefined {
  const [nearest] = [...materialOn(masked, "example"), ...materialOn(masked, "past").slice(0, 1)]
    .map(({ facts }) => ({ facts, shared: wordsShared(facts, lately) }))
    .sort((a, b) => b.shared - a.shared);
  return nearest && nearest.shared > 1 ? nearest.facts : undefined;
}
