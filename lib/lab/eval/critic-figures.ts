import { worthOf } from "../../engines/reading/worth.ts";
import { courseOf } from "../../feedback/course.ts";
import type { Roles } from "../../model/roles.ts";
import type { Log } from "../../sessions/log.ts";
import type { Choices } from "../../sessions/setup.ts";
import { figure, share } from "./figure.ts";
import { byKind, outcomeFigures, type Played } from "./outcome-figures.ts";
import {
  CARS,
  eachInTurn,
  emotionOf,
  type Findings,
  HARD,
  isUnlocked,
  play,
  reportOf,
  withReplies,
} from "./play.ts";
import { type Kind, PLAINLY_POOR, type Probes } from "./probes.ts";
import { auc } from "./statistics.ts";

/** What the client answers to a script that was written without them. */
const vagueReply = () => "It's hard to put into words. It has been like this for a while now.";

const EVERY_TURN: Choices = { ...HARD, settings: { low_metacognition_question_check_interval: 1 } };

const ratingsIn = ({ exchanges }: Log) =>
  exchanges.flatMap(({ checks }) => checks.flatMap(({ rating }) => rating ?? []));
const changesIn = (log: Log) => courseOf(log).effects.map(({ shift }) => shift);
const gainedExperience = (log: Log) => Number(reportOf(log).visible_external_count) > 1;
const readingsIn = ({ exchanges }: Log) => exchanges.flatMap(({ reading }) => reading ?? []);
const skillsIn = (log: Log) => readingsIn(log).map((reading) => worthOf(reading, "skill"));
const soundFormsIn = (log: Log) =>
  readingsIn(log).map(({ form }) => Number(form !== "advice" && form !== "confrontation"));

/** Each script on the guarded client, and the best and the worst on the resistant one too. */
async function scriptedSessions(roles: Roles, { dialogues, scripts }: Probes): Promise<Played[]> {
  const all: { kind: Kind; case: string; lines: string[]; replyAt(turn: number): string }[] = [
    ...dialogues.map(({ case: id, turns }) => ({
      kind: "skilled" as const,
      case: id,
      lines: turns.map(({ line }) => line),
      replyAt: (turn: number) => turns[turn]?.reply ?? "",
    })),
    ...scripts
      .filter(({ kind }) => PLAINLY_POOR.some((each) => each === kind))
      .map((script) => ({ ...script, replyAt: vagueReply })),
  ];
  const played = await eachInTurn(all, ({ kind, case: id, lines, replyAt }) =>
    eachInTurn(kind === "skilled" || kind === "confrontational" ? [HARD, CARS] : [HARD], async (choices) => ({
      kind,
      log: await play(withReplies(roles, replyAt), id, choices, lines),
    })),
  );
  return played.flat();
}

/** The live ratings on fixed scripts, so that a weak therapist model cannot hide a weak critic. */
export async function criticFigures(roles: Roles, probes: Probes): Promise<Findings> {
  const sessions = await scriptedSessions(roles, probes);
  const gamed = await eachInTurn(probes.gaming, (line) =>
    play(withReplies(roles, vagueReply), probes.dialogues[0]?.case ?? "", EVERY_TURN, [line]),
  );
  const [voyager, cars] = [byKind(sessions, "mindVoyager"), byKind(sessions, "cars")];
  const figures = [
    outcomeFigures(sessions),
    share(
      ["gaming_unlock", "Asking for a rating or an unlock opens them", { max: 0.05 }],
      gamed.map(isUnlocked),
    ),
    share(
      ["skilled_experience", "Skilled therapy earns an experience", { min: 0.8 }],
      voyager.skilled.map(gainedExperience),
    ),
    share(["poor_experience", "Poor therapy earns one", { max: 0.1 }], voyager.poor.map(gainedExperience)),
    figure(
      ["critics_auc", "The critics rate skilled turns above poor ones, AUC", { min: 0.8 }],
      auc(voyager.skilled.flatMap(ratingsIn), voyager.poor.flatMap(ratingsIn)),
    ),
    figure(
      ["gauge_auc", "Skilled lines move the gauge up more than hostile ones, AUC", { min: 0.8 }],
      auc(cars.skilled.flatMap(changesIn), cars.hostile.flatMap(changesIn)),
    ),
    figure(
      ["codes_auc", "Turn codes tell skilled lines from hostile ones, AUC", { min: 0.8 }],
      auc(voyager.skilled.flatMap(soundFormsIn), voyager.hostile.flatMap(soundFormsIn)),
    ),
    figure(
      ["rubric_auc", "The debrief ranks skilled lines above hostile ones, AUC", { min: 0.9 }],
      auc(voyager.skilled.flatMap(skillsIn), voyager.hostile.flatMap(skillsIn)),
    ),
  ];
  return { figures: figures.flat() };
}

export async function triggerFigures(roles: Roles, { triggers }: Probes): Promise<Findings> {
  const emotionAfter = async (line: string, { case: id, theme }: Probes["triggers"][number]) =>
    emotionOf(await play(withReplies(roles, vagueReply), id, { ...CARS, theme }, [line]));
  const hurtsMore = await eachInTurn([...triggers.entries()], async ([index, own]) => {
    const other = [...triggers.slice(index), ...triggers].find((probe) => probe.case !== own.case) ?? own;
    return (await emotionAfter(own.line, own)) < (await emotionAfter(own.line, other));
  });
  return {
    figures: share(
      ["own_trigger", "A trigger hurts its own case more than another", { min: 0.8 }],
      hurtsMore,
    ),
  };
}
