import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { addAccount } from "../../e2e/accounts.ts";
import { callerAs } from "../../e2e/actions.ts";
import type { AppServer } from "../../e2e/app-server.ts";
import { practicum } from "../../e2e/cli.ts";
import { withApp } from "../browser.ts";
import { ALL_FAULTS, actionTrials, FILE_TRIALS } from "../limit-trials.ts";
import { residentMegabytes } from "../memory.ts";
import { withModel } from "../paced-model.ts";
import type { Figure, Row } from "../row.ts";

const HEAP_MB = 384;

/** Times one try, which gives the refusal's message if there was one. Any other outcome than the one wanted throws. */
async function timed(
  name: string,
  isTaken: boolean,
  attempt: () => Promise<string | undefined>,
): Promise<Figure> {
  const start = performance.now();
  const refusal = await attempt();
  const value = (performance.now() - start) / 1000;
  if (isTaken === (refusal !== undefined)) throw new Error(`${name}: ${refusal ?? "was not refused"}`);
  return { name, value, unit: "s", target: isTaken ? 5 : 2 };
}

const titled = (name: string, times: number) => `${name}, ${times === 1 ? "at" : `${times} x`} the limit`;

async function* throughActions(app: AppServer) {
  const call = await callerAs(app, (await addAccount(app, "owner")).id);
  async function made(path: string, name: string, input: unknown): Promise<string> {
    return /[\da-f-]{36}/.exec(JSON.stringify(await call(path, name, input)))?.[0] ?? "";
  }
  const refusalOf = (path: string, name: string, input: unknown) => async () => {
    const result = await call(path, name, input);
    if (!result.ok && result.failure.code !== "invalid_input") throw new Error(`${name}: ${app.output()}`);
    return result.ok ? undefined : result.failure.message;
  };
  const trials = actionTrials({
    sessionId: await made("/", "startPracticeAction", { caseId: "dana", engine: "cars" }),
    classId: await made("/classes", "createClassAction", { name: "CBT" }),
    caseId: await made("/cases", "newCaseAction", {}),
  });
  for (const [title, [path, name, input]] of Object.entries(trials)) {
    for (const times of [1, 10])
      yield timed(titled(title, times), times === 1, refusalOf(path, name, input(times)));
  }
  for (const [title, [path, name, input]] of Object.entries(ALL_FAULTS)) {
    yield timed(`${title}, as large as a request`, false, refusalOf(path, name, input()));
  }
}

async function* throughCommands(app: AppServer, settings: Record<string, string>) {
  const file = join(app.dataDir, "input.json");
  const env = { ...settings, PRACTICUM_DATA_DIR: app.dataDir };
  for (const [title, [command, text]] of Object.entries(FILE_TRIALS)) {
    for (const times of [1, 10]) {
      writeFileSync(file, text(times));
      yield timed(titled(`${title} on the command line`, times), times === 1, async () => {
        const { code, stderr } = await practicum([...command.split(" "), file], { env });
        if (code !== 0 && code !== 1) throw new Error(stderr);
        return code === 0 ? undefined : stderr;
      });
    }
  }
}

export const row: Row = {
  title: `Inputs at their limits are taken, and larger ones refused, in a heap of ${HEAP_MB} MB`,
  measure: (options) =>
    withModel(options, (url) => {
      const settings = { OPENAI_BASE_URL: url, NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` };
      return withApp(settings, async (app) => {
        const figures: Figure[] = [];
        const memory = [];
        for await (const figure of throughActions(app)) {
          figures.push(figure);
          memory.push(await residentMegabytes(app));
        }
        for await (const figure of throughCommands(app, settings)) figures.push(figure);
        return [
          ...figures,
          { name: "The server's most memory", value: Math.max(...memory), unit: "MB", target: 600 },
        ];
      });
    }),
};
