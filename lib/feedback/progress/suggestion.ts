import { mean } from "simple-statistics";
import type { EngineName } from "../../engines/registry.ts";
import { rubricItems } from "../rubric/rubric.ts";
import type { Point } from "./points.ts";

const LADDER = ["easy", "normal", "hard"];
const RECENT = 5;
/** The rubric's usual pass mark, 40 of 66, for one item. */
const COMPETENT = 3.6;

interface Client {
  id: string;
  name: string;
  engines: EngineName[];
}

/** What to practise next, after these sessions (oldest first), among the clients that the trainee may see. */
export function suggestNext(points: Point[], clients: Client[]) {
  const last = points.at(-1);
  if (!last) return undefined;
  const playable = clients.filter(({ engines }) => engines.includes(last.engine));
  const same = playable.find(({ id }) => id === last.caseId);
  const timesSeen = ({ id }: Client) => points.filter(({ caseId }) => caseId === id).length;
  const [fresh] = playable.toSorted((a, b) => timesSeen(a) - timesSeen(b));
  const rung = LADDER.indexOf(last.preset);
  const [easier, harder] = rung < 0 ? [] : [LADDER[rung - 1], LADDER[rung + 1]];
  const next = (client: Client | undefined, preset: string | undefined, reason: string) =>
    client && {
      caseId: client.id,
      name: client.name,
      engine: last.engine,
      preset,
      reason,
      skill: weakestSkill(points),
    };
  const current = LADDER[rung];

  if (!same) return next(fresh, current, "Someone you have seen less of will show what carries over.");
  if (last.walkedOut) {
    const room = easier ? "with more room for a misstep" : "and aim only to keep them in the room";
    return next(same, easier ?? current, `${same.name} walked out last time. Meet them again, ${room}.`);
  }
  if (!wentWell(last))
    return next(same, current, `There is more to reach with ${same.name}. Take your debrief back in.`);
  return harder
    ? next(same, harder, `Your last session with ${same.name} went well. Go up a level.`)
    : next(fresh, current, `You did well with ${same.name}. See whether it carries over.`);
}

export type Suggestion = NonNullable<ReturnType<typeof suggestNext>>;

/** Both must hold where both are known: a client can open up to a poor therapist. */
function wentWell({ course, scores }: Point): boolean {
  const given = Object.values(scores).flatMap((score) => score ?? []);
  return course.end > course.start && (given.length === 0 || mean(given) >= COMPETENT);
}

function weakestSkill(points: Point[]) {
  const [weakest] = rubricItems()
    .flatMap(({ id, title, asks }) => {
      const given = points.slice(-RECENT).flatMap(({ scores }) => scores[id] ?? []);
      return given.length > 0 ? { title, asks, average: mean(given) } : [];
    })
    .sort((a, b) => a.average - b.average);
  return weakest;
}
