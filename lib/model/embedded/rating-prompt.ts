import type { Message, Note, Prompt, RatingRequest } from "../model.ts";
import type { Level, Question } from "../scale.ts";

const paragraphs = (...parts: (string | undefined)[]) => parts.filter(Boolean).join("\n\n");

/** Spread evenly, since a small model leans towards whatever the last few examples were. */
function exampleTurns({ levels }: Question): Message[] {
  return levels
    .flatMap(({ name, examples }, order) =>
      examples.map((example, index) => {
        const position = (index + (order + 1) / (levels.length + 1)) / examples.length;
        return { name, example, position };
      }),
    )
    .sort((a, b) => a.position - b.position)
    .flatMap(({ name, example }): Message[] => [
      { role: "user", content: `"${example}"` },
      { role: "assistant", content: name },
    ]);
}

/** One question about the subject, to be answered with a level's name. */
export function questionPrompt(request: RatingRequest, question: Question): Prompt {
  const { scale, background, context, subject } = request;
  const levels = question.levels.map(({ name, meaning }) => `${name}: ${meaning}`).join("\n");
  const examples = exampleTurns(question);
  const names = question.levels.map(({ name }) => name).join(", ");
  // With no examples to show the pattern, the question has to be the last thing that the model reads.
  const reminder = examples.length === 0 ? `${question.ask} Answer with one word: ${names}.` : undefined;
  return {
    system: paragraphs(background, scale.task, `${question.ask} Answer with one word.\n${levels}`),
    messages: [
      ...examples,
      { role: "user", content: paragraphs(question.subjectOnly ? "" : context, `"${subject}"`, reminder) },
    ],
  };
}

/** A note is told the verdict, so that it explains the rating instead of making up another. */
export function notePrompt(request: RatingRequest, findings: Level[], note: Note): Prompt {
  const { scale, background, context, subject } = request;
  const verdict = `Verdict: ${findings.map(({ meaning }) => meaning).join(" ")}`;
  const ask = `${note.ask} One sentence, at most ${note.maxWords} words.`;
  return {
    system: paragraphs(background, scale.task),
    messages: [{ role: "user", content: paragraphs(context, `"${subject}"`, verdict, ask) }],
  };
}
