import type { z } from "zod";
import type { Case } from "../cases/case.ts";
import type { Language } from "../language.ts";
import type { Call, ModelInfo, RatingRequest, SpeechRequest } from "../model/model.ts";
import type { Speaker } from "../model/roles.ts";
import type { Failure } from "../problem.ts";
import type { Insight } from "./insight.ts";
import type { Reading } from "./reading/levels.ts";
import type { Style } from "./style.ts";

/** What stays fixed for a whole session. */
export interface Scene<Settings = unknown> {
  case: Case;
  settings: Settings;
  lang: Language;
  style: Style;
  /** Which of the case's session themes is played. */
  theme: number;
  /** Texts that replace those of the engine's prompt file. */
  prompts?: Record<string, unknown>;
}

export interface Reply<Inner = unknown> {
  utterance: string;
  nonverbal?: string;
  /** What went on inside the client. Only the engine's view may hand any of it out. */
  inner: Inner;
}

/** One critic's look at one turn. With neither a rating nor a failure, it is still to come. */
export interface Check {
  critic: string;
  rating?: number;
  /** Null when the rating stands but its reason could not be written. */
  reason?: string | null;
  failure?: Failure;
}

/** A therapist's line that has been answered. */
export interface Exchange<State = unknown, Inner = unknown> {
  id: string;
  line: string;
  /** Absent until the line has been read. Sessions from version 0.2.0 have none. */
  reading?: Reading;
  reply: Reply<Inner>;
  checks: Check[];
  /** The state that the client answered from. */
  before: State;
  /** The state that the next reply starts from. */
  after: State;
}

/** A session so far, as an engine sees it. */
export interface Story<Settings = unknown, State = unknown, Inner = unknown> {
  scene: Scene<Settings>;
  start: State;
  exchanges: Exchange<State, Inner>[];
}

export function stateOf<State>(story: Story<unknown, State>): State {
  return story.exchanges.at(-1)?.after ?? story.start;
}

export interface Critic<Settings = unknown, State = unknown> {
  /** It runs after each turn whose number is a multiple of this. */
  interval(settings: Settings): number;
  /** How many lines it looks at, the one that it rates included. They are read before it is asked. */
  lines: number;
  hasWork(scene: Scene<Settings>, state: State): boolean;
  /** What to ask about the last of these exchanges. It gets no case, so it cannot be shown locked text. */
  request(lang: Language, exchanges: Exchange[]): RatingRequest<"reason">;
  apply(scene: Scene<Settings>, state: State, rating: number): State;
}

/** What an engine has at hand for one reply. */
export interface Stage {
  speaker: Speaker;
  call: Call;
  /** The reading of the line that is being answered. It takes a model call, so wait for it only when it is needed. */
  reading(): Promise<Reading>;
  onText(piece: string): void;
}

/** How much of a client's inside a view holds: what has been earned, or everything. */
export type Depth = "earned" | "answers";

export type PresetName = "easy" | "normal" | "hard" | "custom";

/** A way of playing a case. State changes only in `afterReply` and a critic's `apply`, which are pure. */
export interface Engine<Settings = unknown, State = unknown, Inner = unknown, View = unknown> {
  /** The plain name that trainees see, then the protocol's own. */
  title: string;
  protocol: string;
  summary: string;
  /** Each field carries a `title` and a `description`, from which forms are built. */
  settingsSchema: z.ZodType<Settings>;
  promptSchema: z.ZodObject;
  presets: Record<PresetName, Settings>;
  defaultPreset: PresetName;
  /** What these settings mean for a trainee, in plain words. */
  describe(settings: Settings): string;
  canPlay(client: Case): boolean;
  /** Whether a session is about one of the case's themes. */
  playsThemes: boolean;

  initialState(scene: Scene<Settings>): State;
  respond(story: Story<Settings, State, Inner>, line: string, stage: Stage): Promise<Reply<Inner>>;
  afterReply(scene: Scene<Settings>, state: State, inner: Inner): State;
  critics: Record<string, Critic<Settings, State>>;
  hasLeft(state: State): boolean;
  /** What the next reply will ask of the speaker, given as much of the line as is typed. */
  upcoming(
    story: Story<Settings, State, Inner>,
    speaker: Pick<ModelInfo, "contextTokens">,
    typed: string,
  ): (SpeechRequest | RatingRequest)[];

  view(story: Story<Settings, State, Inner>, depth: Depth): View;
  insight: Insight<Settings, State, Inner>;
  /** The state in the protocol's own terms, for scripts. It holds no case text. */
  report(state: State): Record<string, number | boolean>;
  /** The state in a few plain words. It holds no case text. */
  outcome(scene: Scene<Settings>, state: State): string;
}
