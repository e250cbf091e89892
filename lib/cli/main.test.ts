import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { CLI } from "../../e2e/app-server.ts";

test("a pipe that is closed early ends a command quietly", async () => {
  const child = spawn(process.execPath, [CLI, "cases", "export", "nadia"]);
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect({ stderr, code }).toEqual({ stderr: "", code: 0 });
});
