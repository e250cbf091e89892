import type { Estimate, RatingRequest } from "../../model/model.ts";
import { dialogueLines } from "../../model/prompt-parts.ts";
import type { Level, Question, Scale } from "../../model/scale.ts";
import { type Stage, stateOf } from "../engine.ts";
import { fill, scaleFile } from "../prompt-file.ts";
import { harmIn, type Reading } from "../reading/levels.ts";
import { findingOf, recentDialogue, spokenTurns } from "../reading/reading.ts";
import { worthOf } from "../reading/worth.ts";
import { caseValues, prompts, type Verdict } from "./prompt.ts";
import { type CarsStory, profileOf } from "./state.ts";

type NoteName = "topic" | "thought" | "intention" | "nonverbal";

/** What the case adds to a line's worth. */
const VALUES = { trigger: -6, dislike: -3, like: 2 };
/** The mildest change that a harmful line can be given. */
const AFTER_HARM = -10;

/** The common scale of how a line lands, with questions added on this case's triggers and preferences. */
function emotionScale({ scene }: CarsStory): Scale {
  const texts = prompts(scene);
  const { theme, preferences } = profileOf(scene);
  const none: Level = { name: "none", meaning: texts.none, value: 0, examples: [] };
  const which = (kind: keyof typeof VALUES, meanings: string[]): Question => ({
    ask: texts.asks[kind],
    when: VALUES[kind] < 0 ? "negative" : "positive",
    // The sentence encoder knows only English.
    byLikeness: scene.lang === "en" && scene.case.lang === "en",
    levels: [
      none,
      ...meanings.map((meaning, index) => ({
        name: String.fromCodePoint(0x41 + index),
        label: String(index + 1),
        meaning,
        value: VALUES[kind],
        examples: [],
      })),
    ],
  });
  const scale = scaleFile(scene.lang, "emotion");
  const own = [
    { ...which("trigger", theme.resistanceTriggers), reportAs: "trigger" },
    which("dislike", preferences.negative),
    which("like", preferences.positive),
  ];
  return { ...scale, questions: [...scale.questions, ...own.filter(({ levels }) => levels.length > 1)] };
}

export function appraisalRequest(story: CarsStory, line: string): RatingRequest<NoteName> {
  const texts = prompts(story.scene);
  const { emotion, intention } = stateOf(story);
  const dialogue = dialogueLines(recentDialogue(spokenTurns(story.exchanges)));
  return {
    scale: emotionScale(story),
    background: fill(texts.profile, caseValues(story.scene)),
    context: [...dialogue, fill(texts.context, { emotion, intention })].join("\n"),
    subject: line,
    notes: {
      thought: { ask: texts.notes.thought, maxWords: 10 },
      intention: { ask: texts.notes.intention, maxWords: 6 },
      nonverbal: { ask: texts.notes.nonverbal, maxWords: 6, late: true },
      topic: { ask: texts.notes.topic, maxWords: 3, late: true },
    },
  };
}

function estimateOf({ scene }: CarsStory, reading: Reading): Estimate {
  const value = worthOf(reading, "emotion");
  const strategy = value <= -2 ? "conflicts" : "confirms";
  return { value, finding: findingOf(scene.lang, reading), labels: { strategy } };
}

/**
 * Resolves with what the utterance depends on. The rest of the appraisal is written after the client speaks.
 *
 * The line is read and rated side by side, so that a trainee waits for one call and not two. Only if it was
 * harmful, and the rating missed that, is the rating asked for again, with the harm named.
 */
export async function appraise(story: CarsStory, line: string, { speaker, call, reading: read }: Stage) {
  const pending = read();
  const request = {
    ...appraisalRequest(story, line),
    estimate: async () => estimateOf(story, await pending),
  };
  let [rating, reading] = await Promise.all([speaker.rate(request, call), pending.catch(() => undefined)]);
  if (reading && harmIn(reading) && rating.value > AFTER_HARM) {
    const context = `${request.context}\n(${findingOf(story.scene.lang, reading)})`;
    rating = await speaker.rate({ ...request, context, scale: { ...request.scale, max: AFTER_HARM } }, call);
  }
  const triggers = profileOf(story.scene).theme.resistanceTriggers;
  const verdict: Verdict = {
    trigger: triggers[Number(rating.labels.trigger) - 1] ?? null,
    strategy: rating.labels.strategy === "conflicts" ? "conflicts" : "confirms",
    thought: rating.notes.thought ?? "",
    change: rating.value,
    intention: rating.notes.intention ?? "",
  };
  return { verdict, reading, allNotes: rating.allNotes };
}
