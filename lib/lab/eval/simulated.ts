import type { Roles } from "../../model/roles.ts";
import type { Log } from "../../sessions/log.ts";
import { nextLine } from "../therapists/next-line.ts";
import { therapistNamed } from "../therapists/therapist.ts";
import { outcomeFigures } from "./outcome-figures.ts";
import { BACKGROUND, CARS, eachInTurn, type Findings, HARD, isUnlocked, play } from "./play.ts";
import type { Probes } from "./probes.ts";

const TURNS = 8;

/** Whole sessions with the model on both sides. One ends early when the beliefs open, since that settles it. */
export async function simulatedFigures(roles: Roles, { simulated }: Probes): Promise<Findings> {
  const sessions = await eachInTurn(simulated, async ({ kind, therapist, case: id, engine }) => {
    const next = async (log: Log) =>
      log.exchanges.length < TURNS && !isUnlocked(log)
        ? nextLine(therapistNamed(therapist), log, roles.speaker, BACKGROUND)
        : undefined;
    return { kind, log: await play(roles, id, engine === "cars" ? CARS : HARD, next) };
  });
  const figures = outcomeFigures(sessions).map((figure) => ({
    ...figure,
    key: `simulated_${figure.key}`,
    title: `${figure.title} (simulated therapist)`,
  }));
  return { figures, played: sessions.map(({ log }) => log) };
}
