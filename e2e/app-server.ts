import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const CLI = join(import.meta.dirname, "../dist/cli.js");

/** This process's environment without its Practicum settings, and with these. */
export function environment(settings: Record<string, string>) {
  const rest = Object.entries(process.env).filter(([name]) => !/^(OPENAI|PRACTICUM)_/.test(name));
  return { ...Object.fromEntries(rest), ...settings } as NodeJS.ProcessEnv;
}

export type AppServer = Awaited<ReturnType<typeof startApp>>;

/** `practicum serve`, built, on a free port and with an empty data folder. */
export async function startApp(settings: Record<string, string> = {}, cli = CLI) {
  const dataDir = mkdtempSync(join(tmpdir(), "practicum-app-"));
  const env = environment({ PRACTICUM_DATA_DIR: dataDir, ...settings });
  let output = "";
  let child: ChildProcess;

  async function launch(port: string): Promise<string> {
    const started = spawn(process.execPath, [cli, "serve", "--port", port], { env, cwd: dataDir });
    child = started;
    for (const stream of [started.stdout, started.stderr]) stream.on("data", (text) => (output += text));
    return new Promise((resolve, reject) => {
      createInterface(started.stdout).on("line", (line) => {
        const url = /ready at (\S+)/.exec(line)?.[1];
        if (url) resolve(url);
      });
      started.on("exit", () => reject(new Error(`The server stopped:\n${output}`)));
    });
  }

  async function kill(): Promise<void> {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }

  const url = await launch("0");
  return {
    url,
    env,
    dataDir,
    pid: () => child.pid,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    /** Everything that the server has printed. */
    output: () => output,
    /** Ends the server with SIGKILL, as a crash would. */
    kill,
    /** Starts it again, at the same address and on the same data. */
    restart: () => launch(new URL(url).port),
    async close() {
      await kill();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
