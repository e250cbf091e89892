import { tryLock } from "../file-lock.ts";
import { dataPath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { shared } from "../shared.ts";

/** Two servers on one database would each answer the same open line. The lock is held until the process ends. */
export function lockDataFolder(): void {
  if (!shared("server-lock", () => tryLock(dataPath("server.lock")))) {
    throw new Problem("conflict", `Another Practicum server is using ${dataPath()}. Stop it first.`);
  }
}
