import { z } from "zod";
import type { AnswerRequest, Answers, ReadingRequest } from "./model.ts";
import { dialogueLines, FENCE_RULE, materialOf, paragraphs } from "./prompt-parts.ts";

/** A reading for any model that has no calibration: it names one level for each question. */
export function namedReading({ questionnaire, referral, dialogue, line }: ReadingRequest) {
  const questions = Object.entries(questionnaire.questions);
  const guidance = questions.map(([name, { ask, levels }]) =>
    [`"${name}": ${ask}`, ...Object.entries(levels).map((level) => level.join(": "))].join("\n"),
  );
  const content = materialOf({ context: dialogueLines(dialogue, referral).join("\n"), subject: line });
  return {
    system: paragraphs(questionnaire.task, ...guidance, `Read the <subject>. ${FENCE_RULE}`),
    messages: [{ role: "user", content }],
    schema: z.object(
      Object.fromEntries(questions.map(([name, { levels }]) => [name, z.enum(Object.keys(levels))])),
    ),
  } satisfies AnswerRequest<Record<string, string>>;
}

export function asAnswers(named: Record<string, string>): Answers {
  return Object.fromEntries(Object.entries(named).map(([question, level]) => [question, { [level]: 1 }]));
}
