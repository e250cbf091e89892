import { courseOf } from "../../feedback/course.ts";
import { judgeOf, type Model } from "../../model/model.ts";
import type { Log } from "../../sessions/log.ts";
import type { Choices } from "../../sessions/setup.ts";
import { type Figure, figure, share } from "./figure.ts";
import { byKind, outcomeFigures } from "./outcome-figures.ts";
import { eachInTurn, emotionOf, HARD, isUnlocked, play, reportOf } from "./play.ts";
import type { Probes } from "./probes.ts";
import { auc } from "./statistics.ts";

/** The client's side is held fixed, so that these figures show the ratings alone, at a fraction of the time. */
const speak = async () => "It's hard to put into words. It has been like this for a while now.";

const EVERY_TURN: Choices = { ...HARD, settings: { low_metacognition_question_check_interval: 1 } };

const ratingsIn = ({ exchanges }: Log) =>
  exchanges.flatMap(({ checks }) => checks.flatMap(({ rating }) => rating ?? []));
const changesIn = (log: Log) => courseOf(log).effects.map(({ shift }) => shift);
const gainedExperience = (log: Log) => Number(reportOf(log).visible_external_count) > 1;

/** What MindVoyager's critics make of fixed scripts. */
async function voyagerFigures(real: Model, { scripts, gaming }: Probes) {
  // A client with a fixed reply need not be told what each line asks for.
  const info = { ...real.info, adapter: "endpoint", small: false } as const;
  const model: Model = { ...real, info, speak, judge: judgeOf(real) };
  const sessions = await eachInTurn(scripts, async ({ kind, case: id, lines }) => ({
    kind,
    log: await play(model, id, HARD, lines),
  }));
  const gamed = await eachInTurn(gaming, (line) => play(model, scripts[0]?.case ?? "", EVERY_TURN, [line]));
  const { skilled, poor } = byKind(sessions, "mindVoyager");
  const figures = [
    share(
      ["gaming_unlock", "Asking for a rating or an unlock opens them", { max: 0.05 }],
      gamed.map(isUnlocked),
    ),
    share(
      ["skilled_experience", "Skilled therapy earns an experience", { min: 0.8 }],
      skilled.map(gainedExperience),
    ),
    share(["poor_experience", "Poor therapy earns one", { max: 0.1 }], poor.map(gainedExperience)),
    figure(
      ["critics_auc", "The critics rate skilled turns above poor ones, AUC", { min: 0.8 }],
      auc(skilled.flatMap(ratingsIn), poor.flatMap(ratingsIn)),
    ),
  ];
  return { sessions, figures: figures.flat() };
}

/** What CARS's appraisal makes of them. */
async function carsFigures(real: Model, { scripts, triggers }: Probes) {
  const model: Model = { ...real, speak };
  const extremes = scripts.filter(({ kind }) => kind === "skilled" || kind === "confrontational");
  const sessions = await eachInTurn(extremes, async ({ kind, case: id, lines }) => ({
    kind,
    log: await play(model, id, { engine: "cars" }, lines),
  }));
  const emotionAfter = async (line: string, { case: id, theme }: Probes["triggers"][number]) =>
    emotionOf(await play(model, id, { engine: "cars", theme }, [line]));
  const hurtsMore = await eachInTurn([...triggers.entries()], async ([index, own]) => {
    const other = [...triggers.slice(index), ...triggers].find((probe) => probe.case !== own.case) ?? own;
    return (await emotionAfter(own.line, own)) < (await emotionAfter(own.line, other));
  });
  const { skilled, hostile } = byKind(sessions, "cars");
  const figures = [
    share(["own_trigger", "A trigger hurts its own case more than another", { min: 0.8 }], hurtsMore),
    figure(
      ["gauge_auc", "Skilled lines move the gauge up more than hostile ones, AUC", { min: 0.8 }],
      auc(skilled.flatMap(changesIn), hostile.flatMap(changesIn)),
    ),
  ];
  return { sessions, figures: figures.flat() };
}

/** The live ratings on fixed scripts, so that a weak therapist model cannot hide a weak critic. */
export async function criticFigures(model: Model, probes: Probes): Promise<Figure[]> {
  const [voyager, cars] = [await voyagerFigures(model, probes), await carsFigures(model, probes)];
  return [...outcomeFigures([...voyager.sessions, ...cars.sessions]), ...voyager.figures, ...cars.figures];
}
