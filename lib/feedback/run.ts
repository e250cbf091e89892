import pLimit from "p-limit";
import { charge } from "../db/ledger.ts";
import { engineOf } from "../engines/registry.ts";
import { chanceWarning } from "../model/chance.ts";
import { currentModel } from "../model/current.ts";
import { BACKGROUND_CALLS } from "../model/endpoint/background-queue.ts";
import { type Call, judgeOf } from "../model/model.ts";
import { Problem, toFailure } from "../problem.ts";
import type { Log } from "../sessions/log.ts";
import { findSession, readLog, type Session } from "../sessions/store.ts";
import { coach } from "./coaching/coaching.ts";
import type { Findings, Part } from "./findings.ts";
import { ELEMENTS } from "./formulation/elements.ts";
import { judgeBox } from "./formulation/matching.ts";
import { readFormulation } from "./formulation/store.ts";
import { type Judge, judgeIsEmbedded } from "./judge.ts";
import { rubricItems } from "./rubric/rubric.ts";
import { scoreItem } from "./rubric/scoring.ts";
import { type Judgement, readJudgements, saveJudgement } from "./store.ts";
import { codeLine, linesOf, type RatedTurn, rateCraft } from "./turns.ts";

/** A shorter session is coded, but gets no coaching and no rubric. */
export const MIN_TURNS_TO_RATE = 2;

const TASK_OF = {
  code: "code",
  craft: "skill",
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
  readonly #erased = new AbortController();
  /** No more is asked than the model can work on, so that other background work takes turns with a debrief. */
  readonly #inTurn = pLimit(judgeIsEmbedded() ? 1 : BACKGROUND_CALLS);

  constructor(private readonly session: Session) {
    this.#log = readLog(session);
  }

  /** Tasks start in this order: what a trainee reads first, and each after the tasks that it waits for. */
  async all(): Promise<void> {
    const long = this.#log.exchanges.length >= MIN_TURNS_TO_RATE;
    const codes = this.#codes();
    await Promise.all([codes, long && this.#ratings(codes), this.#formulation()]);
  }

  /** The judgements of single lines, which need not wait for the session's end. */
  async lines(): Promise<void> {
    await Promise.all([this.#codes(), this.#crafts()]);
  }

  #codes() {
    return this.#settle(
      "code",
      linesOf(this.#log).map((line, index) => [index + 1, (judge) => codeLine(line, judge)]),
    );
  }

  #crafts() {
    return this.#settle(
      "craft",
      linesOf(this.#log).map((line, index) => [index + 1, (judge) => rateCraft(line, judge)]),
    );
  }

  async #ratings(codes: Promise<Partial<Judgement<"code">>[]>): Promise<void> {
    const log = this.#log;
    const lines = linesOf(log);
    const crafts = this.#crafts();
    /** What is drawn from the lines needs all of them: a part never rests on some turns in silence. */
    async function turns(): Promise<RatedTurn[]> {
      const [rated, coded] = await Promise.all([crafts, codes]);
      return lines.map((line, index) => {
        const { finding, failure } = rated[index] ?? {};
        if (!finding) throw new Problem(failure?.code ?? "internal", failure?.message);
        return { ...line, ...finding, turn: index + 1, code: coded[index]?.finding ?? undefined };
      });
    }
    const rubric = rubricItems().map(
      (item): Task<"rubric"> => [item.id, (judge) => scoreItem(log, turns, item, judge)],
    );
    await Promise.all([
      crafts,
      this.#settle("rubric", rubric),
      this.#settle("coaching", [["all", async (judge) => coach(log, await turns(), judge)]]),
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
      const model = judgeOf(await currentModel());
      const warning = chanceWarning(model.info.name, TASK_OF[part]);
      if (warning) throw new Problem("model_invalid", warning);
      return { finding: await work({ model, call }), model: model.info.name };
    } catch (error) {
      return { failure: toFailure(error) };
    }
  }
}
