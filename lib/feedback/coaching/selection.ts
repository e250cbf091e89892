import type { Effect } from "../../engines/insight.ts";
import { type Manner, SKILFUL_MANNERS } from "../findings.ts";
import type { RatedTurn } from "../turns.ts";

const [FEWEST, MOST] = [2, 3];
const MIDDLING = 3;
/** What the line did to the client counts, but for less than the line itself: a good one can meet resistance. */
const WEIGHT_OF_EFFECT = 1.5;

export const isSkilful = (manner: Manner): boolean => SKILFUL_MANNERS.some((each) => each === manner);

export const isSound = ({ manner, rating }: Pick<RatedTurn, "manner" | "rating">): boolean =>
  isSkilful(manner) && rating >= MIDDLING;

/** Asking for a fact does no harm, but it is nothing to praise. */
const standsOut = ({ manner, code }: RatedTurn) => manner !== "curious" || code !== "closed";

/** The turns to coach on. A poor line is never praised to make up the number. */
export function selectTurns(turns: RatedTurn[], effects: Effect[]) {
  const worth = ({ turn, rating }: RatedTurn) => rating + WEIGHT_OF_EFFECT * (effects[turn - 1]?.shift ?? 0);
  const worstFirst = turns.toSorted((a, b) => worth(a) - worth(b));
  const sound = worstFirst.filter(isSound);
  const poor = varied(worstFirst.filter((turn) => !isSound(turn)));
  const weakest = sound.splice(0, Math.max(0, Math.min(FEWEST, Math.floor(turns.length / 2)) - poor.length));
  const inOrder = (chosen: RatedTurn[]) => chosen.toSorted((a, b) => a.turn - b.turn);
  return {
    strengths: inOrder(varied(sound.filter(standsOut).toReversed())),
    improvements: inOrder([...poor, ...weakest]),
  };
}

/** The first of each manner, so that the points teach different things. A manner repeats only to make two. */
function varied(ranked: RatedTurn[]): RatedTurn[] {
  const firsts = ranked.filter((turn) => turn === ranked.find(({ manner }) => manner === turn.manner));
  return firsts.length >= FEWEST ? firsts.slice(0, MOST) : ranked.slice(0, FEWEST);
}
