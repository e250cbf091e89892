import type { Depth } from "../engines/engine.ts";
import { type EngineView, engineOf } from "../engines/registry.ts";
import { chanceWarning } from "../model/chance.ts";
import type { Ending } from "./events.ts";
import { canRetry, type Log, type OpenLine, owesReply, pendingChecks } from "./log.ts";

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
  open?: OpenLine & { partial: string };
  ending?: Ending;
  /** True while something that this viewer will see is still to come. */
  working: boolean;
  failedChecks: { turn: number; critic: string; message: string }[];
  alarms: number;
  panel?: EngineView;
  caution?: string;
}

/** Says so if the ratings that move this client come from a model that is known to be guessing. */
export function cautionOn({ rater }: Log): string | undefined {
  return rater?.model === undefined ? undefined : chanceWarning(rater.model, rater.task);
}

/** The only way from a log to a browser. What a viewer has not earned is left out here, never hidden later. */
export function viewOf(log: Log, sight: Sight, draft = ""): SessionView {
  return {
    turns: log.exchanges.map(({ id, line, reply: { utterance, nonverbal } }, index) => ({
      id,
      number: index + 1,
      line,
      utterance,
      nonverbal,
    })),
    open: log.open && { ...log.open, partial: log.open.partial ?? draft },
    ending: log.ending,
    alarms: log.alarms,
    working: owesReply(log) || (sight !== "dialogue" && pendingChecks(log).length > 0),
    failedChecks: log.exchanges.flatMap(({ checks }, index) =>
      checks
        .filter((check) => canRetry(log, check))
        .map(({ critic, failure }) => ({ turn: index + 1, critic, message: failure?.message ?? "" })),
    ),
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
