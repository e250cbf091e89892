import { createInterface } from "node:readline";
import { engineOf } from "../engines/registry.ts";
import { nextLine } from "../lab/therapists/next-line.ts";
import { type Therapist, therapistNamed } from "../lab/therapists/therapist.ts";
import type { Roles } from "../model/roles.ts";
import { isProblem, Problem } from "../problem.ts";
import { Conversation } from "../sessions/conversation.ts";
import { faultInLine } from "../sessions/line.ts";
import { onNotices } from "../sessions/notices.ts";
import { setupFromOptions } from "../sessions/options.ts";
import { readScript } from "../sessions/script.ts";
import { takeTurn } from "../sessions/turn.ts";
import { loadRolesWithProgress } from "./model-progress.ts";
import { parseSettings } from "./set-option.ts";

interface SimulateOptions {
  client: string;
  preset?: string;
  case?: string;
  index?: number;
  theme?: number;
  style?: string;
  lang?: string;
  set?: string[];
  script?: string;
  therapist?: string;
  turns?: number;
  json?: boolean;
}

const SIMULATED_TURNS = 10;

export async function simulate(options: SimulateOptions) {
  const { client, preset, set = [], script, therapist, turns, json, ...rest } = options;
  if (turns === 0) throw new Problem("invalid_input", "turns: Give at least 1.");
  const setup = setupFromOptions({ agentName: client, presetLevel: preset, ...rest, ...parseSettings(set) });
  const scripted = script === undefined ? undefined : readScript(script);
  const simulated = therapist === undefined ? undefined : therapistNamed(therapist);
  const roles = await loadRolesWithProgress();
  const conversation = new Conversation({ setup, roles: async () => roles });
  onNotices(conversation, (message) => console.error(`\n${message}`));
  const given = scripted ?? (simulated && linesOf(simulated, conversation, roles));
  const lastTurn = turns ?? (simulated && SIMULATED_TURNS);
  const interactive = !given && process.stdin.isTTY;
  const play = json ? playAsJson : playAsText;

  await conversation.readAhead();
  if (interactive)
    console.error(`You are with ${setup.case.name}. Type a line and press Enter; Ctrl-D ends.`);
  for await (const line of given ?? createInterface({ input: process.stdin })) {
    if (!line.trim()) continue;
    try {
      const fault = faultInLine(line);
      if (fault) throw new Problem("invalid_input", `message: ${fault}`);
      if (!json && !interactive) console.log(`Therapist: ${printable(line.trim())}`);
      await play(conversation, line);
    } catch (error) {
      // A person at the keyboard can try again. A script cannot, and must not go on as if it had been heard.
      if (!interactive || !isProblem(error)) throw error;
      console.error(`\nerror: ${error.message}`);
    }
    if (conversation.log.ending || conversation.log.exchanges.length === lastTurn) break;
  }
  if (!given) process.stdin.destroy();
  await conversation.idle();
}

async function* linesOf(therapist: Therapist, conversation: Conversation, roles: Roles) {
  while (true) yield await nextLine(therapist, conversation.log, roles.speaker, { priority: "reply" });
}

async function playAsText(conversation: Conversation, line: string): Promise<void> {
  const { scene } = conversation.log;
  let speaker = `${scene.case.name}: `;
  const { reply } = await takeTurn(conversation, line, (piece) => {
    process.stdout.write(speaker + printable(piece));
    speaker = "";
  });
  console.log(reply.nonverbal ? ` (${printable(reply.nonverbal)})` : "");
  const { after, checks } = await ratedTurn(conversation);
  const ratings = checks.flatMap(({ critic, rating }) =>
    rating === undefined ? [] : `${critic} ${rating}/5`,
  );
  console.log(`  [${[...ratings, engineOf(scene.engine).outcome(scene, after)].join("; ")}]`);
}

async function playAsJson(conversation: Conversation, line: string): Promise<void> {
  await takeTurn(conversation, line);
  const { line: therapist, reading, reply, after, checks } = await ratedTurn(conversation);
  const { scene, exchanges } = conversation.log;
  console.log(
    JSON.stringify({
      turn: exchanges.length,
      therapist,
      client: reply.utterance,
      nonverbal: reply.nonverbal,
      reading: reading && { kind: reading.kind, fit: reading.fit, harm: reading.harm },
      appraisal: reply.inner ?? undefined,
      checks: checks.map(({ critic, rating, failure }) => ({ critic, rating, error: failure?.message })),
      state: engineOf(scene.engine).report(after),
    }),
  );
}

async function ratedTurn(conversation: Conversation) {
  await conversation.rated();
  const exchange = conversation.log.exchanges.at(-1);
  if (!exchange) throw new RangeError("A turn was taken but not logged");
  for (const { critic, failure } of exchange.checks) {
    if (failure) console.error(`The ${critic} check failed, and unlocked nothing. ${failure.message}`);
  }
  for (const { turn, failure } of conversation.log.unread) {
    if (turn === conversation.log.exchanges.length)
      console.error(`The line could not be read. ${failure.message}`);
  }
  return exchange;
}

/** A model's words must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}
