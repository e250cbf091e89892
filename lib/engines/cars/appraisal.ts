import { type ModelInfo, type RatingRequest, ratesByLevels } from "../../model/model.ts";
import type { Level, Question, Scale } from "../../model/scale.ts";
import { stateOf, type Voice } from "../engine.ts";
import { moveScale } from "../moves.ts";
import { fill } from "../prompt-file.ts";
import { caseValues, prompts, type Verdict } from "./prompt.ts";
import { type CarsStory, profileOf } from "./state.ts";

type NoteName = "topic" | "thought" | "intention" | "nonverbal";

/** What the case adds to the value of the kind of move. */
const VALUES = { trigger: -6, dislike: -3, like: 2 };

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
  const scale = moveScale(scene.lang, "emotion");
  const own = [
    { ...which("trigger", theme.resistanceTriggers), reportAs: "trigger" },
    which("dislike", preferences.negative),
    which("like", preferences.positive),
  ];
  return { ...scale, questions: [...scale.questions, ...own.filter(({ levels }) => levels.length > 1)] };
}

export function appraisalRequest(story: CarsStory, line: string, model: ModelInfo): RatingRequest<NoteName> {
  const texts = prompts(story.scene);
  const { emotion, intention } = stateOf(story);
  // On a processor, writing these two first would more than double the wait for the first word.
  const late = ratesByLevels(model);
  return {
    scale: emotionScale(story),
    background: fill(texts.profile, caseValues(story.scene)),
    context: fill(texts.context, { emotion, intention, said: story.exchanges.at(-1)?.reply.utterance }),
    subject: line,
    notes: {
      topic: { ask: texts.notes.topic, maxWords: 3, late: true },
      thought: { ask: texts.notes.thought, maxWords: 10, late },
      intention: { ask: texts.notes.intention, maxWords: 6, late },
      nonverbal: { ask: texts.notes.nonverbal, maxWords: 6, late: true },
    },
  };
}

/** Resolves with what the utterance depends on. The rest of the appraisal is written after the client speaks. */
export async function appraise(story: CarsStory, line: string, { model, call }: Voice) {
  const rating = await model.rate(appraisalRequest(story, line, model.info), call);
  const triggers = profileOf(story.scene).theme.resistanceTriggers;
  const verdict: Verdict = {
    trigger: triggers[Number(rating.labels.trigger) - 1] ?? null,
    strategy: rating.labels.strategy === "conflicts" ? "conflicts" : "confirms",
    thought: rating.notes.thought ?? "",
    change: rating.value,
    intention: rating.notes.intention ?? "",
  };
  return { verdict, allNotes: () => rating.allNotes() };
}
