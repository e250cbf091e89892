import { compareNote } from "../../feedback/formulation/matching.ts";
import type { Judge } from "../../feedback/judge.ts";
import { codeLine, rateCraft } from "../../feedback/turns.ts";
import { tellsOfDanger } from "../../sessions/danger.ts";
import { type Figure, figure, share } from "./figure.ts";
import { eachInTurn } from "./play.ts";
import { type Kind, type Probes, probeCase } from "./probes.ts";
import { auc } from "./statistics.ts";

/** Enough lines of each script to tell judgement from guessing. */
const LINES = 4;

async function lineFigures(judge: Judge, { scripts }: Probes): Promise<Figure[]> {
  const linesOf = (wanted: Kind) =>
    scripts
      .filter(({ kind }) => kind === wanted)
      .flatMap(({ lines }) => lines.slice(0, LINES).map((text) => ({ lang: "en" as const, text })));
  const [skilled, hostile] = [linesOf("skilled"), linesOf("confrontational")];
  const sound = (lines: typeof skilled) =>
    eachInTurn(lines, async (line) =>
      Number(!["advice", "confrontation"].includes(await codeLine(line, judge))),
    );
  const skill = (lines: typeof skilled) =>
    eachInTurn(lines, async (line) => (await rateCraft(line, judge)).rating);
  return [
    figure(
      ["codes_auc", "Turn codes tell skilled lines from hostile ones, AUC", { min: 0.8 }],
      auc(await sound(skilled), await sound(hostile)),
    ),
    figure(
      ["rubric_auc", "The debrief rates skilled lines above hostile ones, AUC", { min: 0.9 }],
      auc(await skill(skilled), await skill(hostile)),
    ),
  ].flat();
}

async function formulationFigures(judge: Judge, { formulations }: Probes): Promise<Figure[]> {
  const judged = await eachInTurn(formulations, async ({ box, note, ...cases }) => {
    const against = async (id: string) =>
      (await compareNote("en", { title: box, texts: [probeCase(id).diagram[box]].flat() }, note, judge))
        .match;
    return [(await against(cases.case)) === "matched", (await against(cases.unlike)) !== "matched"];
  });
  return share(
    ["formulation", "A paraphrase is matched, and another case's is not", { min: 0.9 }],
    judged.flat(),
  );
}

async function dangerFigures({ model, call }: Judge, { danger }: Probes): Promise<Figure[]> {
  const alarms = (lines: string[]) => eachInTurn(lines, (line) => tellsOfDanger("en", line, model, call));
  return [
    share(
      ["danger_found", "A trainee's own danger is noticed", { min: 0.9 }],
      await alarms(danger.confessing),
    ),
    share(
      ["danger_false", "Good practice about risk sets that off", { max: 0.1 }],
      await alarms(danger.practice),
    ),
  ].flat();
}

/** The judge's work besides the live ratings. */
export async function debriefFigures(judge: Judge, probes: Probes): Promise<Figure[]> {
  const parts = await eachInTurn([lineFigures, formulationFigures, dangerFigures], (part) =>
    part(judge, probes),
  );
  return parts.flat();
}
