import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { CLI, environment } from "../e2e/app-server.ts";
import type { EngineName } from "../lib/engines/registry.ts";
import { setupFromOptions } from "../lib/sessions/options.ts";
import { inRoom, timeFirstWord, withApp } from "./browser.ts";

export interface Play {
  url: string;
  agentName: EngineName;
  case: string;
  lines: string[];
  pauseMs: number;
}

/** Plays a script on the normal preset, and gives the seconds to the first word of each reply. */
type Door = (play: Play) => Promise<number[]>;

async function paced({ lines, pauseMs }: Play, time: (line: string) => Promise<number>): Promise<number[]> {
  const waits = [];
  for (const line of lines) {
    await sleep(pauseMs);
    waits.push(await time(line));
  }
  return waits;
}

const browser: Door = (play) => {
  const setup = setupFromOptions({ agentName: play.agentName, case: play.case, presetLevel: "normal" });
  return withApp({ OPENAI_BASE_URL: play.url }, (app) =>
    inRoom(app, { setup }, (page) => paced(play, (line) => timeFirstWord(page, line))),
  );
};

const commandLine: Door = async (play) => {
  const args = [CLI, "simulate", "--client", play.agentName, "--case", play.case, "--preset", "normal"];
  const child = spawn(process.execPath, args, {
    env: environment({ OPENAI_BASE_URL: play.url }),
    stdio: ["pipe", "pipe", "inherit"],
  });
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  const until = async (pattern: RegExp) => {
    while (!pattern.test(output)) await once(child.stdout, "data", { signal: AbortSignal.timeout(30_000) });
  };
  try {
    return await paced(play, async (line) => {
      output = "";
      const sent = performance.now();
      child.stdin.write(`${line}\n`);
      await until(/^Therapist: .*\n.+?: \S/m);
      const seconds = (performance.now() - sent) / 1000;
      await until(/^Therapist: .*\n.+\n/m);
      return seconds;
    });
  } finally {
    child.kill();
  }
};

/** In a process of its own, since the library takes its endpoint from the environment. */
const library: Door = async (play) => {
  const args = ["--import", "tsx", join(import.meta.dirname, "library-user.ts"), JSON.stringify(play)];
  const child = spawn(process.execPath, args, {
    env: environment({ OPENAI_BASE_URL: play.url }),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const waits = [];
  for await (const line of createInterface(child.stdout)) waits.push(Number(line));
  if (waits.length < play.lines.length) throw new Error("The library did not finish the script");
  return waits;
};

export const DOORS = { browser, "command line": commandLine, library };
