import type { Message, Prompt, RatingRequest } from "../model.ts";
import { oneLine, paragraphs } from "../prompt-parts.ts";
import type { Question } from "../scale.ts";

/** Spread evenly, since a small model leans towards whatever the last few examples were. */
function spreadExamples({ levels }: Question) {
  return levels
    .flatMap(({ name, examples }, order) =>
      examples.map((example, index) => {
        const position = (index + (order + 1) / (levels.length + 1)) / examples.length;
        return { name, example, position };
      }),
    )
    .sort((a, b) => a.position - b.position);
}

/** One question about the subject, to be answered with a level's name. Each example is a turn of the chat. */
export function questionPrompt({ scale, background, subject }: RatingRequest, question: Question): Prompt {
  const examples = spreadExamples(question).flatMap(({ example, name }): Message[] => [
    { role: "user", content: oneLine(example) },
    { role: "assistant", content: name },
  ]);
  const meanings = question.levels.map(({ name, meaning }) => `${name}: ${meaning}`).join("\n");
  const names = question.levels.map(({ name }) => name).join(", ");
  // With no examples to show the pattern, the question has to be the last thing that the model reads.
  const reminder = examples.length === 0 ? `${question.ask} Answer with one word: ${names}.` : undefined;
  return {
    system: paragraphs(background, scale.task, `${question.ask} Answer with one word.\n${meanings}`),
    messages: [...examples, { role: "user", content: paragraphs(oneLine(subject), reminder) }],
  };
}
