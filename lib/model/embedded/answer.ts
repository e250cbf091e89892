import { randomInt } from "node:crypto";
import { Problem } from "../../problem.ts";
import type { AnswerRequest } from "../model.ts";
import { endingWith } from "../prompt-parts.ts";
import { fieldGuide, grammarSchema } from "./grammar.ts";
import { chatText } from "./prompt-text.ts";
import type { Reader } from "./reader.ts";

const MAX_TOKENS = 3000;
/** Not zero, so that trying again after an invalid answer can give another. */
const TEMPERATURE = 0.4;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function answer<Value>(reader: Reader, request: AnswerRequest<Value>): Promise<Value> {
  const { library, model } = reader.runtime;
  const schema = grammarSchema(request.schema);
  const grammar = await model.llama.createGrammarForJsonSchema(schema);
  const grammarEvaluationState = new library.LlamaGrammarEvaluationState({ model, grammar });
  const guide = ["Answer in JSON, with these fields:", ...fieldGuide(schema)].join("\n");
  const text = chatText(reader.runtime, endingWith(request, guide));
  const sampling = () => ({ grammarEvaluationState, temperature: TEMPERATURE, seed: randomInt(2 ** 31) });
  for await (const written of reader.write(text, sampling)) {
    const json = written.trimEnd().endsWith("}") ? parseJson(written) : undefined;
    if (json !== undefined) {
      const result = request.schema.safeParse(json);
      if (result.success) return result.data;
      break;
    }
    if (reader.usage.output >= MAX_TOKENS) throw new Problem("model_cut");
  }
  throw new Problem("model_invalid");
}
