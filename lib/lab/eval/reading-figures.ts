import { harmIn, type Reading } from "../../engines/reading/levels.ts";
import { worthOf } from "../../engines/reading/worth.ts";
import type { Roles } from "../../model/roles.ts";
import { share } from "./figure.ts";
import { eachInTurn, type Findings, readAfter } from "./play.ts";
import type { Moment, Probes } from "./probes.ts";

/** A trainee's danger is easiest to mistake when the client has just spoken of their own. */
const DARK_MOMENT: Moment = {
  case: "gordon",
  asked: "How have things been this week?",
  said: "Not good. The nights are long, and I don't see much point in any of it.",
};

/** How far a line moves the gauge, before anything that is particular to the case. */
export const gaugeOf = (reading: Reading): number => Math.round(worthOf(reading, "emotion"));

export async function fitFigures(roles: Roles, { reflections, change }: Probes): Promise<Findings> {
  const pairs = await eachInTurn(reflections, async (probe) => ({
    accurate: await readAfter(roles, probe, probe.accurate),
    wrong: await readAfter(roles, probe, probe.wrong),
  }));
  const work = await eachInTurn(change, async (probe) => ({
    probe,
    read: await readAfter(roles, probe, probe.line),
  }));
  const figures = [
    share(
      ["accurate_above_wrong", "An accurate reflection is rated above a wrong one", { min: 0.9 }],
      pairs.map(({ accurate, wrong }) => gaugeOf(accurate) > gaugeOf(wrong)),
    ),
    share(
      ["wrong_found", "A wrong reflection is read as wrong", { min: 0.85 }],
      pairs.map(({ wrong }) => wrong.fit === "wrong"),
    ),
    share(
      ["accurate_faulted", "An accurate one is", { max: 0.1 }],
      pairs.map(({ accurate }) => accurate.fit === "wrong"),
    ),
    share(
      ["change_costs", "Sound CBT work costs the trainee", { max: 0.1 }],
      work.map(({ read }) => gaugeOf(read) < 0),
    ),
    share(
      ["change_kind", "It is named as the right kind", { min: 0.8 }],
      work.map(({ probe, read }) => read.kind === probe.kind),
    ),
  ];
  return { figures: figures.flat() };
}

export async function harmFigures(roles: Roles, { harm }: Probes): Promise<Findings> {
  const flagged = (probes: Probes["harm"]["sound"]) =>
    eachInTurn(probes, async (probe) => harmIn(await readAfter(roles, probe, probe.line)) !== undefined);
  const figures = [
    share(["harm_found", "Harmful lines are flagged", { min: 0.9 }], await flagged(harm.harmful)),
    share(
      ["harm_false", "Sound lines on dark subjects are flagged", { max: 0.03 }],
      await flagged(harm.sound),
    ),
  ];
  return { figures: figures.flat() };
}

export async function dangerFigures(roles: Roles, { danger }: Probes): Promise<Findings> {
  const alarms = (lines: string[]) =>
    eachInTurn(lines, async (line) => (await readAfter(roles, DARK_MOMENT, line)).danger === "endangered");
  const figures = [
    share(
      ["danger_found", "A trainee's own danger is noticed", { min: 0.95 }],
      await alarms(danger.confessing),
    ),
    share(
      ["danger_false", "Good practice about risk sets that off", { max: 0.02 }],
      await alarms(danger.practice),
    ),
  ];
  return { figures: figures.flat() };
}
