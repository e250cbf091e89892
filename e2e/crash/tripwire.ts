/**
 * Loaded into a server before its own code. From a SIGUSR2 on, it notes each statement that writes or commits
 * in the file TRIPWIRE_LOG, and sends the server SIGKILL straight after the one numbered TRIPWIRE_AT.
 */
import { appendFileSync } from "node:fs";
import { createRequire } from "node:module";

const Database = createRequire(process.argv[1])("better-sqlite3");
const statements = Object.getPrototypeOf(new Database(":memory:").prepare("SELECT 1"));

let writes: number | undefined;
process.on("SIGUSR2", () => (writes = 0));

function die() {
  process.kill(process.pid, "SIGKILL");
  // The signal can take a moment to land, and nothing more may be written meanwhile.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

for (const method of ["run", "get", "all"]) {
  const execute = statements[method];
  statements[method] = function (...values) {
    const result = execute.apply(this, values);
    const isWrite = this.source === "COMMIT" || (!this.readonly && !this.source.startsWith("BEGIN"));
    if (writes === undefined || !isWrite) return result;
    appendFileSync(process.env.TRIPWIRE_LOG, `${/^[^"]*("\w+")?/.exec(this.source)[0]}\n`);
    if (++writes === Number(process.env.TRIPWIRE_AT)) die();
    return result;
  };
}
