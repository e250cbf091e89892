import type { TokenBias } from "node-llama-cpp";
import { Problem } from "../../problem.ts";
import { quoted } from "../levels/question-prompt.ts";
import type { Message, Note, OpenPrompt, RatingRequest } from "../model.ts";
import { paragraphs } from "../paragraphs.ts";
import type { Level } from "../scale.ts";
import { backgroundText, tokensBeforeGap } from "./prompt-text.ts";
import type { Reader } from "./reader.ts";
import type { Runtime } from "./runtime.ts";
import { countWords, endsSentence, spoken, trailOff } from "./sentences.ts";
import type { Text } from "./sequence-pool.ts";
import { withoutMarkup } from "./speech.ts";

/** A note may run this far past its limit to reach the end of its sentence. */
const OVERRUN = 1.6;
const MAX_TOKENS_PER_WORD = 6;

/**
 * The notes are a form that the model fills in. They agree with the rating because they begin with the leads
 * of the level that was found or, where it has none, stand below its meaning.
 */
function formPrompt(request: RatingRequest, findings: Level[], filled: string): OpenPrompt {
  const { scale, background, context, subject } = request;
  const fields = Object.entries<Note>(request.notes ?? {}).map(
    ([name, { ask, maxWords }]) => `${name}: ${ask} (at most ${maxWords} words)`,
  );
  const specimens = (scale.specimens ?? []).flatMap(({ subject, ...notes }): Message[] => [
    { role: "user", content: quoted(subject) },
    {
      role: "assistant",
      content: Object.entries(notes)
        .map(([name, text]) => `${name}: ${text}`)
        .join("\n"),
    },
  ]);
  const verdict = findings[0]?.leads ? "" : `verdict: ${findings.map(({ meaning }) => meaning).join("; ")}\n`;
  // What the rating did not see cannot explain it.
  const seen = scale.questions[0]?.standalone ? undefined : context;
  return {
    system: paragraphs(background, scale.task, ["Fill in:", ...fields].join("\n")),
    messages: [...specimens, { role: "user", content: paragraphs(seen, quoted(subject)) }],
    opening: verdict + filled,
  };
}

/** All of the form that is known before the subject is. */
export function notesAhead(runtime: Runtime, request: RatingRequest): Text {
  const tokens = tokensBeforeGap(runtime, (subject) => formPrompt({ ...request, subject }, [], ""));
  return { tokens, keep: formText(runtime, request, [], "").keep };
}

function formText(runtime: Runtime, request: RatingRequest, findings: Level[], filled: string): Text {
  const prompt = formPrompt(request, findings, filled);
  if (request.background && !request.scale.specimens)
    return backgroundText(runtime, prompt, request.background);
  const form = tokensBeforeGap(runtime, (gap) =>
    formPrompt({ ...request, context: gap, subject: gap }, [], ""),
  );
  return { tokens: runtime.render(prompt), keep: form.length };
}

/** A specimen shows the form. Its longer words are discouraged, or they would turn up in notes on anything. */
function noteBias(runtime: Runtime, { scale, subject }: RatingRequest): TokenBias {
  const bias = withoutMarkup(runtime);
  const words =
    (scale.specimens ?? [])
      .flatMap(Object.values)
      .join(" ")
      .match(/ \p{Ll}{6,}/gu) ?? [];
  for (const word of words.filter((each) => !subject.includes(each))) {
    bias.set(runtime.model.tokenize(word).slice(0, 1), { logit: -4 });
  }
  return bias;
}

async function complete(reader: Reader, text: Text, tokenBias: TokenBias, { lead = "", maxWords }: Note) {
  const lastToken = reader.usage.output + maxWords * MAX_TOKENS_PER_WORD;
  let words = "";
  for await (const written of reader.write(text, () => ({ tokenBias }))) {
    const { text: soFar, over } = spoken(lead + written);
    if (countWords(soFar) > maxWords * OVERRUN || reader.usage.output > lastToken) return trailOff(words);
    // Each further word is a wait, so a note that has said enough ends with its clause.
    if (/[,;，；]$/.test(soFar) && countWords(soFar) * 2 >= maxWords && words) return words;
    words = soFar;
    if (over || endsSentence(words)) break;
  }
  if (!words) throw new Problem("model_empty");
  return words;
}

export async function writeNotes(
  reader: Reader,
  request: RatingRequest,
  findings: Level[],
  notes: [string, Note][],
) {
  const written: Record<string, string> = {};
  const tokenBias = noteBias(reader.runtime, request);
  let filled = "";
  for (const [name, note] of notes) {
    const lead = findings[0]?.leads?.[name] ?? note.lead ?? "";
    const text = formText(reader.runtime, request, findings, `${filled}${name}: ${lead}`.trimEnd());
    written[name] = await complete(reader, text, tokenBias, { ...note, lead });
    filled += `${name}: ${written[name]}\n`;
  }
  return written;
}
