import { startsAsJson } from "./json-answer.ts";

const TAGS = ["think", "thinking", "thought"]
  .flatMap((name) => [`<${name}>`, `</${name}>`])
  .concat("[THINK]", "[/THINK]");

/** Takes a model's thinking out of its answer, wherever the chunks happen to break. */
export class ThinkFilter {
  /** The answer so far, without thinking or leading space. */
  text = "";
  /** Whether the first tag was a closing one, which makes thinking of everything before it. */
  startedThinking = false;
  #released = 0;
  #maybeTag = "";
  #inside = false;
  #sawTag = false;

  /** @param wary Release nothing until a tag or the end shows whether the answer began in mid-thought. */
  constructor(private readonly wary = false) {}

  /** Returns the text that this piece makes safe to show. */
  push(piece: string): string {
    for (const character of piece) {
      this.#maybeTag += character;
      while (this.#maybeTag && !TAGS.some((tag) => tag.startsWith(this.#maybeTag))) {
        this.#keep(this.#maybeTag.slice(0, 1));
        this.#maybeTag = this.#maybeTag.slice(1);
      }
      if (TAGS.includes(this.#maybeTag)) this.#takeTag();
    }
    return this.wary && !this.#sawTag ? "" : this.#release();
  }

  /** Returns what was still held back. */
  end(): string {
    this.#keep(this.#maybeTag);
    this.#maybeTag = "";
    return this.#release();
  }

  #takeTag(): void {
    const tag = this.#maybeTag;
    this.#maybeTag = "";
    // Inside JSON, a tag is a quotation from the transcript.
    if (startsAsJson(this.text)) {
      this.#keep(tag);
      return;
    }
    this.#inside = tag[1] !== "/";
    if (!this.#inside && !this.#sawTag) {
      this.startedThinking = true;
      this.text = "";
      this.#released = 0;
    }
    this.#sawTag = true;
  }

  #keep(text: string): void {
    if (!this.#inside) this.text += this.text ? text : text.trimStart();
  }

  #release(): string {
    const fresh = this.text.slice(this.#released);
    this.#released = this.text.length;
    return fresh;
  }
}
