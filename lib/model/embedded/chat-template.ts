import type { ChatHistoryItem, LlamaModel, Token } from "node-llama-cpp";
import type { OpenPrompt } from "../model.ts";

type Library = typeof import("node-llama-cpp");

/** Writes a chat in a model's own template, up to where its answer goes on from `opening`. */
export type Template = (prompt: OpenPrompt) => Token[];

/** In both templates only the control text is marked as such, so whatever a user typed stays plain text. */
export function templateFor(library: Library, model: LlamaModel): Template {
  return model.architecture === "smollm3" ? smolLm3Template(library, model) : ownTemplate(library, model);
}

/**
 * Plain ChatML with empty thinking. SmolLM3's own template thinks by default, and puts today's date in the
 * system text, which would change every prompt at midnight.
 */
function smolLm3Template({ LlamaText, SpecialTokensText }: Library, model: LlamaModel): Template {
  const start = (role: string) =>
    new SpecialTokensText(`<|im_start|>${role}\n${role === "assistant" ? "<think>\n\n</think>\n" : ""}`);
  const end = new SpecialTokensText("<|im_end|>\n");
  return ({ system, messages, opening = "" }) =>
    LlamaText([
      [start("system"), system, end],
      messages.map(({ role, content }) => [start(role), content, end]),
      [start("assistant"), opening],
    ]).tokenize(model.tokenizer);
}

function ownTemplate(library: Library, model: LlamaModel): Template {
  const wrapper = library.resolveChatWrapper(model, {
    warningLogs: false,
    customWrapperSettings: {
      qwen: { thoughts: "discourage" },
      gemma4: { reasoning: false },
      jinjaTemplate: { reasoning: false },
    },
  });
  return ({ system, messages, opening = "" }) => {
    const chatHistory: ChatHistoryItem[] = [
      { type: "system", text: system },
      ...messages.map(
        ({ role, content }): ChatHistoryItem =>
          role === "user" ? { type: "user", text: content } : { type: "model", response: [content] },
      ),
      { type: "model", response: [opening] },
    ];
    const tokens = wrapper.generateContextState({ chatHistory }).contextText.tokenize(model.tokenizer);
    // The ChatML wrapper always adds a BOS token. SmolLM2's is the token that opens a message, which would double.
    return tokens[0] === model.tokens.bos && tokens[0] === tokens[1] ? tokens.slice(1) : tokens;
  };
}
