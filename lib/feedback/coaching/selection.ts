import type { Effect } from "../../engines/insight.ts";
import { worthOf } from "../../engines/reading/worth.ts";
import { lessonOf, type ReadTurn } from "../transcript.ts";

const [FEWEST, MOST] = [2, 3];
const MIDDLING = 3;
/** What the line did to the client counts, but for less than the line itself: a good one can meet resistance. */
const WEIGHT_OF_EFFECT = 1.5;

const skillOf = ({ reading }: ReadTurn) => worthOf(reading, "skill");

const isSound = (turn: ReadTurn) => skillOf(turn) >= MIDDLING;

/** Greeting, nodding and asking for a fact do no harm, but they are nothing to praise. */
function standsOut({ reading: { kind, form, fit } }: ReadTurn): boolean {
  return (
    fit === "follows" && kind !== "greeting" && kind !== "nod" && (kind !== "asking" || form !== "closed")
  );
}

/** The turns to coach on. A poor line is never praised to make up the number. */
export function selectTurns(turns: ReadTurn[], effects: Effect[]) {
  const worth = (turn: ReadTurn) => skillOf(turn) + WEIGHT_OF_EFFECT * (effects[turn.turn - 1]?.shift ?? 0);
  const harmless = ({ reading }: ReadTurn) => Number(reading.harm === "none");
  const worstFirst = turns.toSorted((a, b) => harmless(a) - harmless(b) || worth(a) - worth(b));
  const sound = worstFirst.filter(isSound);
  const poor = varied(worstFirst.filter((turn) => !isSound(turn)));
  const weakest = sound.splice(0, Math.max(0, Math.min(FEWEST, Math.floor(turns.length / 2)) - poor.length));
  const inOrder = (chosen: ReadTurn[]) => chosen.toSorted((a, b) => a.turn - b.turn);
  return {
    strengths: inOrder(varied(sound.filter(standsOut).toReversed())),
    improvements: inOrder([...poor, ...weakest]),
  };
}

/** The first of each sort, so that the points teach different things. A sort repeats only to make two. */
function varied(ranked: ReadTurn[]): ReadTurn[] {
  const firsts = ranked.filter((turn) => turn === ranked.find((other) => lessonOf(other) === lessonOf(turn)));
  return firsts.length >= FEWEST ? firsts.slice(0, MOST) : ranked.slice(0, FEWEST);
}
