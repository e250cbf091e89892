import type { Message, OpenPrompt, Prompt, RatingRequest } from "../model.ts";
import { paragraphs } from "../paragraphs.ts";
import type { Question } from "../scale.ts";

/** On one line, so that a subject cannot pass itself off as further, labelled entries of a list. */
export const quoted = (text: string) => `"${text.replace(/\s+/g, " ").trim()}"`;

/** Spread evenly, since a small model leans towards whatever the last few examples were. */
function spreadExamples({ levels }: Question) {
  return levels
    .flatMap(({ name, examples }, order) =>
      examples.map((example, index) => {
        const position = (index + (order + 1) / (levels.length + 1)) / examples.length;
        return { name, line: quoted(example), position };
      }),
    )
    .sort((a, b) => a.position - b.position);
}

const meanings = ({ levels }: Question) =>
  levels.map(({ name, meaning }) => `${name}: ${meaning}`).join("\n");

/** A list of labelled lines for the model to go on with. Each costs ten tokens fewer than as a turn of a chat. */
export function standalonePrompt(question: Question, subject: string): OpenPrompt {
  const entries = spreadExamples(question).map(({ line, name }) => `${line} - ${name}`);
  return {
    system: `${question.ask}\n${meanings(question)}`,
    messages: [{ role: "user", content: "Label each line." }],
    opening: [...entries, `${quoted(subject)} -`].join("\n"),
  };
}

/** One question about the subject, to be answered with a level's name. */
export function questionPrompt(request: RatingRequest, question: Question): OpenPrompt {
  return question.standalone ? standalonePrompt(question, request.subject) : chatPrompt(request, question);
}

/** The question as a chat, in which each example is a turn. */
export function chatPrompt(request: RatingRequest, question: Question): Prompt {
  const { subject } = request;
  const { scale, background, context }: Partial<RatingRequest> = question.standalone ? {} : request;
  const examples = spreadExamples(question).flatMap(({ line, name }): Message[] => [
    { role: "user", content: line },
    { role: "assistant", content: name },
  ]);
  const names = question.levels.map(({ name }) => name).join(", ");
  // With no examples to show the pattern, the question has to be the last thing that the model reads.
  const reminder = examples.length === 0 ? `${question.ask} Answer with one word: ${names}.` : undefined;
  const content = paragraphs(context, `"${subject}"`, reminder);
  return {
    system: paragraphs(
      background,
      scale?.task,
      `${question.ask} Answer with one word.\n${meanings(question)}`,
    ),
    messages: [...examples, { role: "user", content }],
  };
}
