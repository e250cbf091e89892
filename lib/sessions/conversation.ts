import { EventEmitter, once } from "node:events";
import type { Reading } from "../engines/reading/levels.ts";
import { engineOf } from "../engines/registry.ts";
import type { Priority } from "../model/model.ts";
import type { Roles } from "../model/roles.ts";
import { type Failure, Problem, toFailure } from "../problem.ts";
import { runCheck } from "./check.ts";
import type { Ending, SessionEvent } from "./events.ts";
import { faultInLine, MAX_TURNS, READING_CHECK } from "./line.ts";
import {
  advance,
  answeredLines,
  canRetry,
  fold,
  type Line,
  type Log,
  nextTurn,
  owesReply,
  owesWork,
  pendingChecks,
} from "./log.ts";
import { Meter } from "./meter.ts";
import { knownReading, requestFor, runReading } from "./reading.ts";
import type { Setup } from "./setup.ts";

export interface ConversationOptions {
  setup: Setup;
  events?: SessionEvent[];
  roles(): Promise<Roles>;
  /** Makes an event durable. It is called before the event takes effect, with the log that results. */
  store?(event: SessionEvent, log: Log): void;
  /** Set when no person is waiting, so that trainees go first. */
  background?: boolean;
}

/** How many failed readings are tried again with each turn, the latest first. */
const READINGS_RETRIED = 3;

interface Signals {
  logged: [SessionEvent];
  text: [piece: string];
  queue: [ahead: number];
  /** An event could not be stored. The log is as it was, and the work can be resumed. */
  fault: [Failure];
  idle: [];
}

/**
 * The one turn code, behind the browser, the command line, the library and the lab. It does whatever its
 * log still owes: first the critics, side by side, then the reply to an open line. So a new line, a retry
 * and a restart are all the same case.
 */
export class Conversation extends EventEmitter<Signals> {
  log: Log;
  /** The reply so far, while one is being spoken. */
  draft = "";
  /** How many calls the model has to serve before this conversation's next. */
  ahead = 0;
  readonly #options: ConversationOptions;
  readonly #jobs = new Set<Promise<void>>();
  /** It outlives a reply, so that tokens reported after a stop are counted with the next try. */
  readonly #replyMeter: Meter;
  #work?: Promise<void>;
  #speaking?: AbortController;
  /** The readings under way, by the line's id. */
  readonly #readings = new Map<string, Promise<Reading>>();

  constructor(options: ConversationOptions) {
    super();
    this.setMaxListeners(0);
    this.#options = options;
    this.#replyMeter = this.#meter("reply", { tellsPlace: true });
    this.log = fold(options.setup, options.events ?? []);
  }

  get busy(): boolean {
    return this.#jobs.size > 0;
  }

  /** Logs a therapist's line and starts its reply. It takes the place of a line whose reply failed. */
  say(id: string, text: string): void {
    const { log } = this;
    const fault = faultInLine(text);
    if (fault) throw new Problem("invalid_input", `message: ${fault}`, "message");
    if (log.ending) throw new Problem("conflict", "This session is over.");
    if (owesReply(log)) throw new Problem("conflict", "The client is still answering your last line.");
    if (nextTurn(log) > MAX_TURNS)
      throw new Problem("conflict", `A session holds ${MAX_TURNS} turns at most.`);
    this.#append({ type: "line", turn: nextTurn(log), id, text: text.trim() });
    this.resume();
  }

  retryCheck(turn: number, critic: string): void {
    if (critic === READING_CHECK) {
      for (const line of this.log.unread.filter((each) => each.turn === turn)) this.#readSoon(line);
      return;
    }
    const check = this.log.exchanges[turn - 1]?.checks.find((each) => each.critic === critic);
    if (!check || !canRetry(this.log, check)) return;
    // The reply in progress was prompted from the state as it is, so the state must not move under it.
    if (this.#speaking) throw new Problem("conflict", "Let the client finish, then try the check again.");
    this.#append({ type: "check-retried", turn, critic });
    this.resume();
  }

  /** Breaks off the reply that is owed. The therapist's line stays. */
  stop(): void {
    if (!owesReply(this.log)) return;
    this.#failReply(new Problem("stopped"));
    this.#speaking?.abort();
  }

  end(ending: Exclude<Ending, "left">): void {
    if (this.log.ending) return;
    this.stop();
    this.#append({ type: "end", turn: this.log.exchanges.length, ending });
  }

  /** Starts on whatever the log still owes, unless that is under way. */
  resume(): void {
    if (!this.#work && owesWork(this.log)) this.#work = this.#track(this.#drain());
    // A restart can fall between a reply and the reading of its line.
    const last = answeredLines(this.log).at(-1);
    if (last && !this.log.ending && !this.log.unread.some(({ id }) => id === last.id)) this.#readSoon(last);
  }

  /** Resolves once the state is final: the reply, its reading and the ratings are in. Reasons may still be to come. */
  async rated(): Promise<void> {
    await this.#work;
    await Promise.allSettled(this.#readings.values());
  }

  /** A line's reading: the stored one, the one under way, or a new one. Stop does not end it. */
  read(line: Line, meter = this.#meter("critic")): Promise<Reading> {
    const known = knownReading(this.log, line) ?? this.#readings.get(line.id);
    if (known) return Promise.resolve(known);
    const stored = runReading(this.log, line, meter).then((event) => {
      this.#readings.delete(line.id);
      this.#append(event);
      return event;
    });
    void this.#track(stored.then(() => {}));
    const reading = stored.then((event) => {
      if (event.type === "reading") return event.reading;
      throw new Problem(event.failure.code, event.failure.message);
    });
    this.#readings.set(line.id, reading);
    return reading;
  }

  /** Resolves once nothing at all is running. */
  async idle(): Promise<void> {
    while (this.busy) await Promise.all(this.#jobs);
  }

  /** Lets the model read the next turn's prompts, and the line so far, while the therapist types. */
  async readAhead(typed = ""): Promise<void> {
    const roles = await this.#options.roles().catch(() => undefined);
    const { log } = this;
    if (!roles || log.ending || owesWork(log)) return;
    const { speaker, rater } = roles;
    rater.readAhead(requestFor(log, { turn: nextTurn(log), text: typed }));
    for (const request of engineOf(log.scene.engine).upcoming(log, speaker.info, typed))
      speaker.readAhead(request);
  }

  /** For a reading that nobody waits for. A failure is in the log, and the line is tried again later. */
  #readSoon(line: Line): void {
    this.read(line).catch(() => {});
  }

  async #drain(): Promise<void> {
    try {
      while (owesWork(this.log)) {
        const checks = pendingChecks(this.log).map((check, index) => this.#check(check, index === 0));
        const outcomes = await Promise.allSettled(checks.length > 0 ? checks : [this.#reply()]);
        this.#takePlace(0);
        for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
      }
    } finally {
      this.#work = undefined;
    }
    if (!this.#options.background) await this.readAhead();
  }

  async #reply(): Promise<void> {
    const { log } = this;
    if (!log.open) return;
    const line = { id: log.open.id, turn: nextTurn(log), text: log.open.text };
    const meter = this.#replyMeter;
    this.#speaking = new AbortController();
    const { signal } = this.#speaking;
    const stopped = once(signal, "abort");
    let begun = false;
    // A line that the reply does not wait for is read after the first word, so that it cannot delay that.
    const beginReading = () => {
      if (!begun) this.#readSoon(line);
      begun = true;
    };
    const reading = () => {
      begun = true;
      const read = this.read(line, this.#meter("reply", { tellsPlace: true }));
      return Promise.race([read, stopped.then(() => Promise.reject(new Problem("stopped")))]);
    };
    const onText = (piece: string) => {
      if (signal.aborted) return;
      this.draft += piece;
      this.emit("text", piece);
      beginReading();
    };
    try {
      const stage = {
        speaker: await meter.role("speaker"),
        call: { ...meter.call, signal },
        reading,
        onText,
      };
      const reply = await engineOf(log.scene.engine).respond(log, line.text, stage);
      if (signal.aborted) return;
      this.#append({ type: "reply", turn: line.turn, reply, ...meter.take() });
      for (const earlier of log.unread.slice(-READINGS_RETRIED)) this.#readSoon(earlier);
    } catch (error) {
      if (!signal.aborted) this.#failReply(error);
    } finally {
      beginReading();
      this.#speaking = undefined;
      this.draft = "";
    }
  }

  #failReply(error: unknown): void {
    const failed = { turn: nextTurn(this.log), failure: toFailure(error), partial: this.draft };
    this.draft = "";
    this.#append({ type: "reply-failed", ...failed, ...this.#replyMeter.take() });
  }

  /** Only the first of a turn's checks tells its place, since the others wait behind it. */
  async #check(check: { turn: number; critic: string }, tellsPlace: boolean): Promise<void> {
    const count = engineOf(this.log.scene.engine).critics[check.critic]?.lines ?? 1;
    const lines = answeredLines(this.log).slice(0, check.turn).slice(-count);
    await Promise.allSettled(lines.map((line) => this.read(line)));
    const { verdict, reason } = await runCheck(this.log, check, this.#meter("critic", { tellsPlace }));
    this.#append(verdict);
    if (reason) void this.#track(reason().then((event) => this.#append(event)));
  }

  #meter(priority: Priority, { tellsPlace = false } = {}): Meter {
    const onQueue = tellsPlace ? (ahead: number) => this.#takePlace(ahead) : undefined;
    return new Meter(this.#options.roles, this.#options.background ? "background" : priority, onQueue);
  }

  #takePlace(ahead: number): void {
    if (ahead === this.ahead) return;
    this.ahead = ahead;
    this.emit("queue", ahead);
  }

  #append(event: SessionEvent): void {
    const log = advance(this.log, event);
    this.#options.store?.(event, log);
    this.log = log;
    this.emit("logged", event);
  }

  #track(work: Promise<void>): Promise<void> {
    const job = work
      .catch((error) => void this.emit("fault", toFailure(error)))
      .finally(() => {
        this.#jobs.delete(job);
        if (!this.busy) this.emit("idle");
      });
    this.#jobs.add(job);
    return job;
  }
}
