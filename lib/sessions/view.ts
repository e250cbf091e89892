import type { Depth } from "../engines/engine.ts";
import type { Harm } from "../engines/reading/levels.ts";
import { type EngineView, engineOf } from "../engines/registry.ts";
import { chanceWarning, shortfallWarning } from "../model/chance.ts";
import type { Ending } from "./events.ts";
import { READING_CHECK } from "./line.ts";
import { canRetry, harmsIn, type Log, type OpenLine, owesReply, pendingChecks } from "./log.ts";

/** How far into a client a viewer may see. An exam shows the dialogue alone. */
export type Sight = "dialogue" | Depth;

export interface TurnView {
  id: string;
  number: number;
  line: string;
  utterance: string;
  nonverbal?: string;
}

export interface SessionView {
  turns: TurnView[];
  open?: Omit<OpenLine, "reading"> & { partial: string };
  ending?: Ending;
  /** True while something that this viewer will see is still to come. */
  working: boolean;
  failedChecks: { turn: number; critic: string; message: string }[];
  alarms: number;
  /** The lines that were read as harmful, the open one included. An exam shows none. */
  harms: { turn: number; harm: Harm }[];
  panel?: EngineView;
  caution?: string;
}

/** Says so if the ratings that move this client come from a model that is known to guess, or to fall short. */
export function cautionOn({ rater }: Log): string | undefined {
  return rater?.model && (chanceWarning(rater.model, rater.task) ?? shortfallWarning(rater.model));
}

/** Trying a critic again reads its lines again too, so a failed reading is listed only where no critic is. */
function failedChecksIn(log: Log): SessionView["failedChecks"] {
  return log.exchanges.flatMap(({ id, checks }, index) => {
    const critics = checks.filter((check) => canRetry(log, check));
    const readings = log.unread
      .filter((line) => line.id === id)
      .map(({ failure }) => ({ critic: READING_CHECK, failure }));
    return (critics.length > 0 ? critics : readings).map(({ critic, failure }) => ({
      turn: index + 1,
      critic,
      message: failure?.message ?? "",
    }));
  });
}

/** The only way from a log to a browser. What a viewer has not earned is left out here, never hidden later. */
export function viewOf(log: Log, sight: Sight, draft = ""): SessionView {
  const { open } = log;
  return {
    turns: log.exchanges.map(({ id, line, reply: { utterance, nonverbal } }, index) => ({
      id,
      number: index + 1,
      line,
      utterance,
      nonverbal,
    })),
    open: open && { id: open.id, text: open.text, failure: open.failure, partial: open.partial ?? draft },
    ending: log.ending,
    alarms: log.alarms,
    harms: sight === "dialogue" ? [] : harmsIn(log),
    working: owesReply(log) || (sight !== "dialogue" && pendingChecks(log).length > 0),
    failedChecks: failedChecksIn(log),
    panel: sight === "dialogue" ? undefined : engineOf(log.scene.engine).view(log, sight),
    caution: sight === "dialogue" ? undefined : cautionOn(log),
  };
}

/** What a trainee knows before the first word. */
export function briefOf({ scene }: Log) {
  const { name, card, resistance } = scene.case;
  return {
    name,
    lang: scene.lang,
    introduction: card.introduction,
    referral: card.referral,
    contentNote: card.contentNote,
    engineTitle: engineOf(scene.engine).title,
    preset: scene.preset,
    theme: engineOf(scene.engine).playsThemes ? resistance?.themes[scene.theme]?.title : undefined,
  };
}

export type Brief = ReturnType<typeof briefOf>;
