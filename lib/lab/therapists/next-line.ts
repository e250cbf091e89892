import { fill } from "../../engines/prompt-file.ts";
import type { Call, Message, Prompt } from "../../model/model.ts";
import type { Speaker } from "../../model/roles.ts";
import { MAX_LINE_LENGTH } from "../../sessions/line.ts";
import type { Log } from "../../sessions/log.ts";
import { type Brief, briefOf, type TurnView, viewOf } from "../../sessions/view.ts";
import { labPrompts } from "../prompts.ts";
import type { StyledTherapist, Therapist } from "./therapist.ts";

/** The therapist recalls between one and two blocks of turns. Whole blocks leave, so that the cache mostly holds. */
const BLOCK = 12;

/** What the therapist says next. Ask only while `turnsOf` says that there is a line left. */
export async function nextLine(
  therapist: Therapist,
  log: Log,
  speaker: Speaker,
  call: Call,
): Promise<string> {
  if ("lines" in therapist) return therapist.lines[log.exchanges.length] ?? "";
  const prompt = therapistPrompt(therapist, briefOf(log), viewOf(log, "dialogue").turns);
  return (await speaker.speak(prompt, call)).trim().slice(0, MAX_LINE_LENGTH);
}

/** It is given what a trainee has in an exam, and no case, so it cannot be shown anything locked. */
export function therapistPrompt(therapist: StyledTherapist, brief: Brief, turns: TurnView[]): Prompt {
  const texts = labPrompts(brief).therapist;
  const { manner, opening, moves } = therapist[brief.lang];
  const cue = (done: number): Message => {
    const move = done === 0 ? opening : moves[(done - 1) % moves.length];
    return { role: "user", content: fill(texts.heard, { ...turns[done - 1], name: brief.name, move }) };
  };
  const forgotten = Math.max(0, Math.floor(turns.length / BLOCK) - 1) * BLOCK;
  const history = turns
    .slice(forgotten)
    .flatMap(({ number, line }): Message[] => [cue(number - 1), { role: "assistant", content: line }]);
  return { system: fill(texts.system, { ...brief, manner }), messages: [...history, cue(turns.length)] };
}
