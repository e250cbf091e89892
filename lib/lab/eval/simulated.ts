import type { Model } from "../../model/model.ts";
import type { Log } from "../../sessions/log.ts";
import { nextLine } from "../therapists/next-line.ts";
import { therapistNamed } from "../therapists/therapist.ts";
import type { Figure } from "./figure.ts";
import { outcomeFigures, type Played } from "./outcome-figures.ts";
import { BACKGROUND, eachInTurn, HARD, isUnlocked, play } from "./play.ts";
import type { Probes } from "./probes.ts";

const TURNS = 12;

/** Whole sessions with the model on both sides. One ends early when the beliefs open, since that settles it. */
export function simulatedSessions(model: Model, { simulated }: Probes): Promise<Played[]> {
  return eachInTurn(simulated, async ({ kind, therapist, case: id, engine }) => {
    const next = async (log: Log) =>
      log.exchanges.length < TURNS && !isUnlocked(log)
        ? nextLine(therapistNamed(therapist), log, model, BACKGROUND)
        : undefined;
    return { kind, log: await play(model, id, engine === "cars" ? { engine } : HARD, next) };
  });
}

export function simulatedFigures(sessions: Played[]): Figure[] {
  return outcomeFigures(sessions).map((figure) => ({
    ...figure,
    key: `simulated_${figure.key}`,
    title: `${figure.title} (simulated therapist)`,
  }));
}
