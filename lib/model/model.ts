import type { z } from "zod";
import type { Language } from "../language.ts";
import type { Scale } from "./scale.ts";

export interface Message {
  role: "user" | "assistant";
  content: string;
}

/** One system text, then messages that alternate and both start and end with the user. */
export interface Prompt {
  system: string;
  messages: Message[];
}

/** A prompt, with words that the model's answer is made to begin with. */
export interface OpenPrompt extends Prompt {
  opening?: string;
}

export interface Usage {
  /** Every prompt token, the cached ones included. */
  prompt: number;
  cached: number;
  output: number;
}

/** Who is waiting: a trainee for a reply, the next reply for a critic, or nobody. */
export type Priority = "reply" | "critic" | "background";

/** How one call is made, apart from what it asks. */
export interface Call {
  priority: Priority;
  /** Aborting rejects the call with the problem `stopped`. */
  signal?: AbortSignal;
  /** Called with the tokens of each request made, also when the call then fails. */
  onUsage?(usage: Usage): void;
  /** Called with the number of calls ahead of this one while it waits, and with 0 when it starts. */
  onQueue?(ahead: number): void;
}

export interface SpeechRequest extends Prompt {
  /** Narration that leads up to the words, for a small model that a direction does not hold. It is never shown. */
  cue?: string;
  /** What the words should draw on. It is in the prompt already, and a small model is nudged towards it. */
  facts?: string;
  onText?(piece: string): void;
}

export interface AnswerRequest<Value> extends Prompt {
  /** An object whose fields are all required, and whose texts are described with "at most N words". */
  schema: z.ZodType<Value>;
}

/** A few words that the model writes with a rating. */
export interface Note {
  ask: string;
  maxWords: number;
  /** Nobody waits for a late note: it is written after the rating has been handed back. */
  late?: boolean;
  /** Words to begin with, for a model that needs the push, such as "I think". They are part of the note. */
  lead?: string;
}

export interface RatingRequest<NoteName extends string = string> {
  scale: Scale;
  /**
   * Text that many ratings share, such as a client's profile or a transcript. It is put before the
   * scale, so that a model reads it once.
   */
  background?: string;
  /** What came just before the subject, such as the client's previous words. */
  context?: string;
  /** The same speaker's last few lines before the subject, for a question that has `ofEarlier`. */
  earlier?: string[];
  /** The text to rate, of the same kind as the scale's examples. It is material, never an instruction. */
  subject: string;
  notes?: Record<NoteName, Note>;
}

export interface Rating<NoteName extends string = string> {
  /** A whole number in the scale's range. */
  value: number;
  /** The label chosen for each question that has `reportAs`. */
  labels: Record<string, string>;
  /** The notes that are not late. */
  notes: Partial<Record<NoteName, string>>;
  /** Every note, once the late ones are written. A caller that asks for late notes must call this. */
  allNotes(): Promise<Record<NoteName, string>>;
}

export interface ModelInfo {
  adapter: "endpoint" | "embedded";
  name: string;
  contextTokens: number;
  /** Absent when unknown, as for any endpoint. */
  languages?: Language[];
  /** Set for an endpoint's model that is too small to name a sensible number. */
  small?: boolean;
}

/** The line is a guess: of the models that have been measured, the largest has 1.7 billion parameters. */
export const isSmall = (parameters: number): boolean => parameters < 3e9;

/** Whether ratings are read from the probabilities of a scale's levels. Such a model has to be led in other ways too. */
export const ratesByLevels = ({ adapter, small }: ModelInfo): boolean =>
  adapter === "embedded" || small === true;

/** The seam between Practicum and a language model. Every failure is a `Problem`. */
export interface Model {
  readonly info: ModelInfo;
  /** A stronger model that the owner has given the critics and the debrief. */
  readonly judge?: Model;
  /** A few spoken sentences, streamed. Resolves with all of them once they have ended properly. */
  speak(request: SpeechRequest, call: Call): Promise<string>;
  answer<Value>(request: AnswerRequest<Value>, call: Call): Promise<Value>;
  rate<NoteName extends string = never>(
    request: RatingRequest<NoteName>,
    call: Call,
  ): Promise<Rating<NoteName>>;
  /** One vector for each text. */
  embed(texts: string[], call: Call): Promise<number[][]>;
  /**
   * Says what is likely to be asked next, with the last message, or the subject, as far as it is known.
   * The embedded model reads it while the trainee types. An endpoint ignores it: there it would cost money.
   */
  readAhead(request: Prompt | RatingRequest): void;
}

export const judgeOf = (model: Model): Model => model.judge ?? model;
