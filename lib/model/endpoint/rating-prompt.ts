import type { Prompt, RatingRequest } from "../model.ts";
import { FENCE_RULE, fenced, materialOf, paragraphs } from "../prompt-parts.ts";
import { labelOf, type Question, type Scale } from "../scale.ts";

/** What changes least comes first, because a provider's cache ends at the first difference. */
export function ratingPrompt(request: RatingRequest): Prompt {
  const { scale, background } = request;
  const system = [
    background && fenced("background", background),
    guidance(scale),
    `Rate the <subject>. ${FENCE_RULE}`,
  ];
  return { system: paragraphs(...system), messages: [{ role: "user", content: materialOf(request) }] };
}

const isScored = ({ levels }: Question) => levels.some(({ value }) => value !== 0);

function guidance({ task, anchors, questions }: Scale): string {
  const guide =
    questions.some(isScored) && "Bracketed values add up, as a guide: any rating in range may fit.";
  return [task, anchors, ...questions.map(guidanceFor), guide].filter(Boolean).join("\n");
}

function guidanceFor(question: Question): string {
  const levels = question.levels.map((level) => {
    const value = isScored(question) ? `[${level.value}] ` : "";
    const label = question.reportAs ? `${labelOf(level)}: ` : "";
    const example = level.examples[0] ? ` E.g. ${JSON.stringify(level.examples[0])}` : "";
    return `- ${value}${label}${level.meaning}${example}`;
  });
  return [question.reportAs ? `${question.ask} ("${question.reportAs}")` : question.ask, ...levels].join(
    "\n",
  );
}
