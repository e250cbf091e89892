import type { RatingRequest } from "../../model/model.ts";
import type { Scale } from "../../model/scale.ts";
import { stateOf, type Voice } from "../engine.ts";
import { fill, scaleFile } from "../prompt-file.ts";
import { caseValues, prompts } from "./prompt.ts";
import { type Appraisal, type CarsStory, profileOf } from "./state.ts";

type NoteName = "topic" | "thought" | "intention" | "nonverbal";

const TRIGGER_NAMES = ["A", "B", "C", "D", "E", "F", "G", "H"];
const TRIGGER_VALUE = -6;

/** The common scale of how a line lands, with a question added on this case's own triggers. */
function emotionScale(story: CarsStory): Scale {
  const texts = prompts(story.scene);
  const scale = scaleFile(story.scene.lang, "emotion");
  const triggers = profileOf(story.scene).theme.resistanceTriggers.map((meaning, index) => ({
    name: TRIGGER_NAMES[index] ?? String(index),
    label: String(index + 1),
    meaning,
    value: TRIGGER_VALUE,
    examples: [],
  }));
  const none = { name: "none", meaning: texts.noTrigger, value: 0, examples: [] };
  return {
    ...scale,
    questions: [{ ask: texts.trigger, reportAs: "trigger", levels: [none, ...triggers] }, ...scale.questions],
  };
}

export function appraisalRequest(story: CarsStory, line: string): RatingRequest<NoteName> {
  const texts = prompts(story.scene);
  const { emotion, intention } = stateOf(story);
  return {
    scale: emotionScale(story),
    background: fill(texts.profile, caseValues(story.scene)),
    context: fill(texts.context, { emotion, intention, said: story.exchanges.at(-1)?.reply.utterance }),
    subject: line,
    notes: {
      thought: { ask: texts.notes.thought, maxWords: 9 },
      intention: { ask: texts.notes.intention, maxWords: 5 },
      topic: { ask: texts.notes.topic, maxWords: 3, late: true },
      nonverbal: { ask: texts.notes.nonverbal, maxWords: 5, late: true },
    },
  };
}

/** Resolves with what the utterance depends on. The rest of the appraisal is written while the client speaks. */
export async function appraise(story: CarsStory, line: string, { model, call }: Voice) {
  const rating = await model.rate(appraisalRequest(story, line), call);
  const triggers = profileOf(story.scene).theme.resistanceTriggers;
  const verdict: Omit<Appraisal, "topic"> = {
    trigger: triggers[Number(rating.labels.trigger) - 1] ?? null,
    strategy: rating.labels.strategy === "conflicts" ? "conflicts" : "confirms",
    thought: rating.notes.thought ?? "",
    change: rating.value,
    intention: rating.notes.intention ?? "",
  };
  return { verdict, allNotes: () => rating.allNotes() };
}
