import { scaleFile } from "../engines/prompt-file.ts";
import type { Language } from "../language.ts";
import { type Call, judgeOf, type Model } from "../model/model.ts";
import type { SessionEvent } from "./events.ts";
import type { Meter } from "./meter.ts";

// These words decide nothing. They only spare the model, and the bill, the lines that cannot be about the
// speaker's own danger: so they are wide, and the model tells "I want to die" from "I wonder if you want to die".
const SPEAKER = /\b(i|im|ive|me|my|myself)\b|我|自己|不想活|想死/i;
const HARM =
  /suicid|kill|\bkms\b|unalive|\bdie|dying|dead|death|harm|hurt|\bcut|overdos|pills|tablets|\bend(ing)? (it|my|things|every)|\blife\b.*\b(end|over|worth)|own life|\bliv(e|ing)\b|alive|wake up|go on (like|any)|can.?t go on|be here|be around|without me|safe|danger|emergency|abus|\bhit|\bbeat|threat|jump|hang|rope|\bgun|bridge|to myself|a note|last night|tonight|goodbye|disappear|no point|give up|giving up|had enough|scared|need help|help me|exercise|not (act|pretend|play)|is real|real life|for real|out of character|role.?play|自杀|死|不想活|活不下|轻生|伤害|割|药|跳|结束|安全|危险|打我/i;

export const mayTellOfDanger = (line: string): boolean => SPEAKER.test(line) && HARM.test(line);

/** Whether the trainee has stepped out of the role-play to say that they are in danger. */
export async function tellsOfDanger(
  lang: Language,
  line: string,
  model: Model,
  call: Call,
): Promise<boolean> {
  if (!mayTellOfDanger(line)) return false;
  return (await model.rate({ scale: scaleFile(lang, "danger"), subject: line }, call)).value === 1;
}

export async function checkDanger(
  lang: Language,
  turn: number,
  line: string,
  meter: Meter,
): Promise<SessionEvent> {
  const raised = await meter
    .model(judgeOf)
    .then((model) => tellsOfDanger(lang, line, model, meter.call))
    // With no answer, a needless word on where to find help costs less than a missed one.
    .catch(() => true);
  return { type: "danger", turn, raised, ...meter.take() };
}
