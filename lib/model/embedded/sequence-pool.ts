import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { LlamaContextSequence, LlamaModel, Token } from "node-llama-cpp";
import { evictions, type Held, place } from "./placement.ts";

/** Tokens to read, of which the first `keep` will be wanted again. */
export interface Text {
  tokens: Token[];
  keep: number;
}

interface Slot extends Held {
  sequence: LlamaContextSequence;
}

/** llama.cpp rounds a context up to a multiple of this. */
const BLOCK = 256;

/**
 * Keeps recent prompts read. The sequences of one context must all have the same size, and a token costs up
 * to 200 kB, so each sequence has a context of its own that is little larger than its text.
 */
export class SequencePool {
  /** Least recently used first. */
  private slots: Slot[] = [];

  constructor(
    private readonly model: LlamaModel,
    private readonly limits: { contextTokens: number; budgetTokens: number; batchSize: number },
  ) {}

  /** How many of these tokens some sequence has read. */
  known(tokens: Token[]): number {
    return place(this.slots, tokens).shared;
  }

  /**
   * A sequence that holds a beginning of the text, with room for the rest. The last token is always left
   * unread: reading it is what yields the next one. The sequence is the caller's until it gives way.
   */
  async take({ tokens, keep }: Text): Promise<LlamaContextSequence> {
    const { source, overwrite } = place(this.slots, tokens);
    const fits = source && overwrite && tokens.length < source.size;
    const slot = fits ? source : await this.open(tokens.length, source, overwrite);
    slot.keep = keep;
    this.slots = [...this.slots.filter((other) => other !== slot), slot];
    await slot.sequence.adaptStateToTokens(tokens.slice(0, -1), false);
    return slot.sequence;
  }

  /** A new sequence, as a copy of `source` if there is one, which it may also replace. */
  private async open(length: number, source: Slot | undefined, replaces: boolean): Promise<Slot> {
    if (!source) return this.create(length);
    // The library can copy a sequence only through a file. The folder is private to this user.
    const folder = await mkdtemp(join(tmpdir(), "practicum-"));
    try {
      const file = join(folder, "sequence");
      const held = source.tokens.length;
      await source.sequence.saveStateToFile(file);
      if (replaces) await this.close(source);
      const slot = await this.create(Math.max(length, held));
      await slot.sequence.loadStateFromFile(file, { acceptRisk: true });
      return slot;
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  private async create(length: number): Promise<Slot> {
    const { contextTokens, budgetTokens, batchSize } = this.limits;
    const size = Math.min(contextTokens, (Math.ceil(length / BLOCK) + 1) * BLOCK);
    for (const slot of evictions(this.slots, size, budgetTokens)) await this.close(slot);
    const context = await this.model.createContext({ contextSize: size, batchSize, flashAttention: true });
    const sequence = context.getSequence();
    const slot = {
      sequence,
      size,
      keep: 0,
      get tokens() {
        return sequence.contextTokens;
      },
    };
    this.slots.push(slot);
    return slot;
  }

  private async close(slot: Slot): Promise<void> {
    this.slots = this.slots.filter((other) => other !== slot);
    await slot.sequence.context.dispose();
  }
}
