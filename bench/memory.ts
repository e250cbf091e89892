import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { AppServer } from "../e2e/app-server.ts";

export async function residentMegabytes(app: AppServer): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", String(app.pid())]);
  return Number(stdout) / 1024;
}
