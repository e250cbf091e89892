import type { LlamaContextSequence, SequenceEvaluateOptions, Token } from "node-llama-cpp";
import { Problem } from "../../problem.ts";
import type { Usage } from "../model.ts";
import type { GiveWay } from "./queue.ts";
import type { Runtime } from "./runtime.ts";
import type { Text } from "./sequence-pool.ts";

/**
 * One call's use of the model, in slices. It holds no sequence between them but finds its text again in the
 * pool, so other work can pass at any point, and a reply can take over what was being read ahead for it.
 */
export class Reader {
  readonly usage: Usage = { prompt: 0, cached: 0, output: 0 };

  constructor(
    readonly runtime: Runtime,
    readonly giveWay: GiveWay,
  ) {}

  /** Reads one more slice of a text. Returns false if there was none left. */
  async readSlice(text: Text): Promise<boolean> {
    await this.giveWay();
    const { pool, sliceTokens } = this.runtime;
    this.requireRoom(text);
    if (pool.known(text.tokens) === text.tokens.length) return false;
    const sequence = await pool.take(text);
    const unread = text.tokens.slice(sequence.nextTokenIndex);
    await sequence.evaluateWithoutGeneratingNewTokens(unread.slice(0, sliceTokens));
    return true;
  }

  /** The probability of each token to come next. */
  async probabilities(text: Text): Promise<Map<Token, number>> {
    this.count(text);
    const { sequence, unread } = await this.approach(text);
    for await (const { probabilities } of sequence.evaluateWithMetadata(
      unread,
      { probabilities: true },
      { yieldEogToken: true },
    )) {
      return probabilities;
    }
    throw new Problem("model_empty");
  }

  /** Yields all that is written so far after each token, until the model ends or the caller has enough. */
  async *write(text: Text, sampling: (written: Token[]) => SequenceEvaluateOptions): AsyncGenerator<string> {
    this.count(text);
    const written: Token[] = [];
    while (true) {
      const { sequence, unread } = await this.approach({ ...text, tokens: [...text.tokens, ...written] });
      const sampler = sequence.evaluate(unread, sampling(written));
      const { value: token } = await sampler.next();
      await sampler.return();
      if (token === undefined) return;
      written.push(token);
      this.usage.output += 1;
      // A character may span several tokens, and is left out until it is whole.
      yield this.runtime.model.detokenize(written, false, text.tokens).replace(/\uFFFD+$/, "");
    }
  }

  /** Reads a text up to its last slice. */
  private async approach(text: Text): Promise<{ sequence: LlamaContextSequence; unread: Token[] }> {
    const { pool, sliceTokens } = this.runtime;
    this.requireRoom(text);
    while (true) {
      await this.giveWay();
      const sequence = await pool.take(text);
      const unread = text.tokens.slice(sequence.nextTokenIndex);
      // Reading a few tokens alone costs nearly as much as a slice, so a short remainder is not split off.
      if (unread.length <= 1.5 * sliceTokens) return { sequence, unread };
      await sequence.evaluateWithoutGeneratingNewTokens(unread.slice(0, sliceTokens));
    }
  }

  private count(text: Text): void {
    this.requireRoom(text);
    this.usage.prompt += text.tokens.length;
    this.usage.cached += this.runtime.pool.known(text.tokens);
  }

  private requireRoom({ tokens }: Text): void {
    if (tokens.length >= this.runtime.contextTokens - 1) throw new Problem("model_context");
  }
}
