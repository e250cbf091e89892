import { rmSync } from "node:fs";
import { tryLock } from "../../file-lock.ts";
import { dataPath } from "../../paths.ts";
import { Problem } from "../../problem.ts";

/** Long enough to outlast another process that is only looking. */
const WAIT_MS = 100;

const lockFile = (id: string) => dataPath("locks", `${id}.lock`);

/** The sole right to play an experiment, among the server and any commands on this data folder. */
export function claim(id: string): { release(): void } {
  const lock = tryLock(lockFile(id), WAIT_MS);
  if (!lock)
    throw new Problem("conflict", "This experiment is being played at this moment. Let it stop first.");
  return lock;
}

export function isClaimed(id: string): boolean {
  const lock = tryLock(lockFile(id));
  lock?.release();
  return !lock;
}

export function removeClaim(id: string): void {
  rmSync(lockFile(id), { force: true });
}
