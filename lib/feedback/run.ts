import pLimit from "p-limit";
import { charge } from "../db/ledger.ts";
import { engineOf } from "../engines/registry.ts";
import { chanceWarning } from "../model/chance.ts";
import { currentRoles } from "../model/current.ts";
import type { Call } from "../model/model.ts";
import { Problem, toFailure } from "../problem.ts";
import { conversationOf } from "../sessions/live.ts";
import { answeredLines, type Line, type Log } from "../sessions/log.ts";
import { Meter } from "../sessions/meter.ts";
import { findSession, readLog, type Session } from "../sessions/store.ts";
import { coach } from "./coaching/coaching.ts";
import type { Findings, Part } from "./findings.ts";
import { ELEMENTS } from "./formulation/elements.ts";
import { judgeBox } from "./formulation/matching.ts";
import { readFormulation } from "./formulation/store.ts";
import { rubricItems } from "./rubric/rubric.ts";
import { scoreItem } from "./rubric/scoring.ts";
import { type Judgement, readJudgements, saveJudgement } from "./store.ts";
import { type Judge, type ReadTurn, transcriptOf } from "./transcript.ts";

/** A shorter session is coded, but gets no coaching and no rubric. */
export const MIN_TURNS_TO_RATE = 2;

const TASK_OF = {
  code: "code",
  rubric: "skill",
  coaching: "skill",
  formulation: "formulation",
} as const;

type Task<Of extends Part> = [key: string | number, work: (judge: Judge) => Promise<Findings[Of]>];

/**
 * One pass over a session that does whatever its feedback still owes. Each judgement is stored as it comes,
 * so a first run, a retry and a restart are all the same case.
 */
export class FeedbackRun {
  readonly #log: Log;
  readonly #turns = new Map<number, Promise<ReadTurn>>();
  readonly #erased = new AbortController();
  /** No more is asked than the model can work on, so that other background work takes turns with a debrief. */
  readonly #inTurn = pLimit(1);

  constructor(private readonly session: Session) {
    this.#log = readLog(session);
  }

  /** Tasks start in this order: what a trainee reads first, and each after the tasks that it waits for. */
  async all(): Promise<void> {
    this.#inTurn.concurrency = (await currentRoles().catch(() => undefined))?.reviewer.info.callsAtOnce ?? 1;
    const lines = answeredLines(this.#log);
    const codes = this.#settle(
      "code",
      lines.map((line) => [line.turn, async () => (await this.#read(line)).reading.form]),
    );
    await Promise.all([
      codes,
      lines.length >= MIN_TURNS_TO_RATE && this.#ratings(lines),
      this.#formulation(),
    ]);
  }

  /** A line was read when it was said, unless that failed or the session is older than readings. */
  #read(line: Line): Promise<ReadTurn> {
    const { reading, reply } = this.#log.exchanges[line.turn - 1] ?? {};
    const read = () => conversationOf(this.session).read(line, new Meter(currentRoles, "background"));
    const turn =
      this.#turns.get(line.turn) ??
      Promise.resolve(reading ?? read()).then((reading) => ({
        turn: line.turn,
        therapist: line.text,
        client: reply?.utterance ?? "",
        reading,
      }));
    this.#turns.set(line.turn, turn);
    return turn;
  }

  /** These need every line's reading: a part never rests on some turns in silence. */
  async #ratings(lines: Line[]): Promise<void> {
    const log = this.#log;
    const transcript = async ({ reviewer }: Judge) =>
      transcriptOf(log.scene.lang, await Promise.all(lines.map((line) => this.#read(line))), reviewer.info);
    const rubric = rubricItems().map(
      (item): Task<"rubric"> => [item.id, async (judge) => scoreItem(await transcript(judge), item, judge)],
    );
    await Promise.all([
      this.#settle("coaching", [["all", async (judge) => coach(log, await transcript(judge), judge)]]),
      this.#settle("rubric", rubric),
    ]);
  }

  async #formulation(): Promise<void> {
    const log = this.#log;
    const { entries, handedInAt } = readFormulation(this.session.id);
    if (!handedInAt) return;
    const truths = engineOf(log.scene.engine).insight.truths(log);
    await this.#settle(
      "formulation",
      ELEMENTS.map(({ key, title }) => [
        key,
        (judge) => judgeBox(log, { title, ...truths[key] }, entries[key], judge),
      ]),
    );
  }

  #settle<Of extends Part>(part: Of, tasks: Task<Of>[]): Promise<Partial<Judgement<Of>>[]> {
    const sessionId = this.session.id;
    const stored = readJudgements(sessionId, part);
    return Promise.all(
      tasks.map(async ([key, work]) => {
        const known = stored.get(String(key));
        if (known) return known;
        const judgement = await this.#inTurn(() => this.#attempt(part, work));
        if (findSession(sessionId)) saveJudgement({ sessionId, part, key: String(key) }, judgement);
        else this.#erased.abort();
        return judgement;
      }),
    );
  }

  async #attempt<Of extends Part>(part: Of, work: Task<Of>[1]): Promise<Partial<Judgement<Of>>> {
    const call: Call = {
      priority: "background",
      signal: this.#erased.signal,
      onUsage: (usage) => charge(this.session.userId, usage),
    };
    try {
      const { reviewer } = await currentRoles();
      // A turn's code is that of its reading, which an earlier model may have made.
      const model = (part === "code" && this.#log.reader) || reviewer.info.name;
      const warning = chanceWarning(model, TASK_OF[part]);
      if (warning) throw new Problem("model_invalid", warning);
      return { finding: await work({ reviewer, call }), model };
    } catch (error) {
      return { failure: toFailure(error) };
    }
  }
}
