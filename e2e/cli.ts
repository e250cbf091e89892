import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { CLI, environment } from "./app-server.ts";

/** Runs the built command line to its end. */
export async function practicum(
  args: string[],
  options: { env?: Record<string, string>; input?: string } = {},
) {
  const env = environment({ PRACTICUM_DATA_DIR: process.env.PRACTICUM_DATA_DIR ?? "", ...options.env });
  const child = spawn(process.execPath, [CLI, ...args], { env });
  child.stdin.end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, code };
}
