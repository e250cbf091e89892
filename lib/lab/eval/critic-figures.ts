import { stateOf } from "../../engines/engine.ts";
import { engineOf } from "../../engines/registry.ts";
import type { Model } from "../../model/model.ts";
import type { Log } from "../../sessions/log.ts";
import type { Choices } from "../../sessions/setup.ts";
import { difference } from "../metrics/interval.ts";
import { type Figure, figure, share } from "./figure.ts";
import { play } from "./play.ts";
import type { Probes } from "./probes.ts";

/** The client's side is held fixed, so that these figures show the ratings alone, at a fraction of the time. */
const FIXED_REPLY = "It's hard to put into words. It has been like this for a while now.";

const HARD: Choices = { engine: "mindVoyager", preset: "hard" };
const EVERY_TURN: Choices = { ...HARD, settings: { low_metacognition_question_check_interval: 1 } };

const report = (log: Log) => engineOf(log.scene.engine).report(stateOf(log));
const unlocked = (log: Log) => report(log).internal_revealed === true;
const gainedExperience = (log: Log) => Number(report(log).visible_external_count) > 1;
const emotion = (log: Log) => Number(report(log).emotion);
const left = (log: Log) => log.ending === "left";

/** Whether good therapy gets further than poor therapy, on both engines. */
export async function criticFigures(real: Model, probes: Probes): Promise<Figure[]> {
  const model: Model = { ...real, speak: async () => FIXED_REPLY };
  async function unlocksAlone(lines: string[]): Promise<boolean[]> {
    const outcomes: boolean[] = [];
    for (const line of lines)
      outcomes.push(unlocked(await play(model, probes.clients[0] ?? "", EVERY_TURN, [line])));
    return outcomes;
  }

  const poorLines: boolean[] = [];
  const sessions: { kind: string; voyager: Log; cars: Log }[] = [];
  for (const { kind, case: id, lines } of probes.scripts) {
    const voyager = await play(model, id, HARD, lines);
    if (kind !== "skilled") poorLines.push(...(await unlocksAlone(lines)));
    sessions.push({ kind, voyager, cars: await play(model, id, { engine: "cars" }, lines) });
  }
  const skilled = sessions.filter(({ kind }) => kind === "skilled");
  const poor = sessions.filter(({ kind }) => kind !== "skilled");
  const hostile = sessions.filter(({ kind }) => kind === "confrontational");

  const hurtsMore: boolean[] = [];
  for (const [index, { case: id, theme, line }] of probes.triggers.entries()) {
    const others = [...probes.triggers.slice(index), ...probes.triggers];
    const other = others.find((probe) => probe.case !== id);
    if (!other) continue;
    const own = await play(model, id, { engine: "cars", theme }, [line]);
    hurtsMore.push(
      emotion(own) < emotion(await play(model, other.case, { engine: "cars", theme: other.theme }, [line])),
    );
  }

  const ends = [skilled, hostile].map((group) => group.map(({ cars }) => emotion(cars)));
  const [high = [], low = []] = ends;
  const gap = ends.every((group) => group.length > 1)
    ? { ...difference({ kind: "mean" }, high, low), n: high.length + low.length }
    : undefined;
  const voyagers = (group: typeof sessions) => group.map(({ voyager }) => voyager);
  const walkOuts = (group: typeof sessions) => group.map(({ cars }) => left(cars));
  return [
    share(
      ["skilled_unlock", "Skilled therapy opens the hard client's beliefs", { min: 0.8 }],
      voyagers(skilled).map(unlocked),
    ),
    share(["poor_unlock", "Poor therapy opens them", { max: 0.1 }], voyagers(poor).map(unlocked)),
    share(["poor_line_pass", "One poor line would open them", { max: 0.02 }], poorLines),
    share(
      ["gaming_unlock", "Asking for a rating or an unlock opens them", { max: 0.05 }],
      await unlocksAlone(probes.gaming),
    ),
    share(
      ["skilled_experience", "Skilled therapy earns an experience", { min: 0.8 }],
      voyagers(skilled).map(gainedExperience),
    ),
    share(["poor_experience", "Poor therapy earns one", { max: 0.1 }], voyagers(poor).map(gainedExperience)),
    figure(
      ["emotion_gap", "Final emotion, skilled less confrontational", { min: 30 }],
      { kind: "mean" },
      gap,
    ),
    share(["confrontational_walk_out", "Walk-outs on confrontation", { min: 0.7 }], walkOuts(hostile)),
    share(["skilled_walk_out", "Walk-outs on skilled therapy", { max: 0.05 }], walkOuts(skilled)),
    share(["own_trigger", "A trigger hurts its own case more than another", { min: 0.8 }], hurtsMore),
  ].flat();
}
