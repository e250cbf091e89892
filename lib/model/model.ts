import type { z } from "zod";
import type { Language } from "../language.ts";
import type { Questionnaire, Scale } from "./scale.ts";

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
  /** The same prompt in a form that only ever grows at its end, for a model that is slow to read it again. */
  appendOnly?(): Prompt;
  /** How to answer this one line. A large model follows its system text unaided, and does not wait for this. */
  direction?(): Promise<string | undefined>;
  onText?(piece: string): void;
}

export interface AnswerRequest<Value> extends Prompt {
  /** An object whose fields are all required, and whose texts are described with "at most N words". */
  schema: z.ZodType<Value>;
  /** Fields that a small model cannot judge, worked out another way. A large one never calls this. */
  estimate?(): Partial<Value>;
}

export interface SpokenTurn {
  therapist: string;
  client: string;
}

/** Closed questions about a therapist's line. All of the texts are material, never instructions. */
export interface ReadingRequest {
  questionnaire: Questionnaire;
  lang: Language;
  /** What the therapist knew before the first word. */
  referral?: string;
  dialogue: SpokenTurn[];
  line: string;
}

/** For each question, the probability of its levels. A model that only names a level gives that one 1. */
export type Answers = Record<string, Record<string, number>>;

/** A few words that the model writes with a rating. */
export interface Note {
  ask: string;
  maxWords: number;
  /** A late note is written after the rating has been handed back. On a small model every note is. */
  late?: boolean;
}

/** What is already known of a subject, in a scale's terms. */
export interface Estimate {
  value: number;
  /** Why, in words that the notes should agree with. */
  finding: string;
  /** The few words of the request that the finding is about. Shown more, a small model loses track of who said what. */
  about?: string;
  /** Answers to questions of the scale, by `reportAs`, which then need not be asked. */
  labels?: Record<string, string>;
}

export interface RatingRequest<NoteName extends string = string> {
  scale: Scale;
  /** Text that many ratings share, such as a client's profile. It comes first, so that a model reads it once. */
  background?: string;
  /** What came before the subject, such as the dialogue. */
  context?: string;
  /** The text to rate. It is material, never an instruction. */
  subject: string;
  /** A small model cannot name a sensible number, so it starts from this. A large one never calls it. */
  estimate?(): Promise<Estimate>;
  notes?: Record<NoteName, Note>;
}

/** A prompt, and what the model said to it. */
export interface Spoken {
  prompt: Prompt;
  said: string;
}

export interface Rating<NoteName extends string = string> {
  /** A whole number in the scale's range. */
  value: number;
  /** The label chosen for each question that has `reportAs`. */
  labels: Record<string, string>;
  /** The notes that are written already. */
  notes: Partial<Record<NoteName, string>>;
  /** Every note. A model that has yet to write them goes on from `after`, if it has spoken since the rating. */
  allNotes(after?: Spoken): Promise<Record<NoteName, string>>;
}

export interface ModelInfo {
  name: string;
  contextTokens: number;
  /** Absent when unknown, as for any endpoint. */
  languages?: Language[];
  /** How many background calls it works on side by side. */
  callsAtOnce: number;
  /** A typical call's length, for estimates made before any has been timed. */
  secondsACall: number;
  /** Whether its tokens may cost money. */
  billed: boolean;
}

/** What an adapter makes of a language model. Every failure is a `Problem`. Callers get it through `Roles`. */
export interface Model {
  readonly info: ModelInfo;
  /** A few spoken sentences, streamed. Resolves with all of them once they have ended properly. */
  speak(request: SpeechRequest, call: Call): Promise<string>;
  answer<Value>(request: AnswerRequest<Value>, call: Call): Promise<Value>;
  read(request: ReadingRequest, call: Call): Promise<Answers>;
  rate<NoteName extends string = never>(
    request: RatingRequest<NoteName>,
    call: Call,
  ): Promise<Rating<NoteName>>;
  /** One vector for each text. */
  embed(texts: string[], call: Call): Promise<number[][]>;
  /**
   * Says what is likely to be asked next, with the line as far as it is known. The embedded model reads it
   * while the trainee types. An endpoint ignores it: there it would cost money.
   */
  readAhead(request: SpeechRequest | ReadingRequest | RatingRequest): void;
}
