import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { startApp } from "./app-server.ts";
import { expectSound, unfinishedWork } from "./crash/invariants.ts";
import { createWorkload } from "./crash/workload.ts";
import { expect, test } from "./fixtures.ts";

// The whole series: SEEDS=1-200 npx playwright test crash
const [first, last = first] = (process.env.SEEDS ?? "1-3").split("-").map(Number);

/** Steps of the golden ratio spread any run of seeds evenly over the writes. */
const pointOf = (seed, writes) => Math.ceil((((seed * (Math.sqrt(5) - 1)) / 2) % 1) * writes);

const PATIENTLY = { intervals: [50], timeout: 30_000 };

test(`SIGKILL at seeds ${first} to ${last} loses nothing, and leaves nothing undone`, async ({
  model,
}, info) => {
  test.setTimeout(60_000 + (last - first) * 20_000);
  const [tripwire, log] = [info.outputPath("tripwire.mjs"), info.outputPath("writes")];
  buildSync({ entryPoints: [join(import.meta.dirname, "crash/tripwire.ts")], outfile: tripwire });
  const settings = { OPENAI_BASE_URL: model.url, NODE_OPTIONS: `--import "${tripwire}"`, TRIPWIRE_LOG: log };
  const app = await startApp(settings);
  try {
    const workload = await createWorkload(app);
    async function workUntilKilled() {
      writeFileSync(log, "");
      process.kill(app.pid(), "SIGUSR2");
      await workload.run();
      await expect.poll(() => (app.isRunning() ? unfinishedWork(app) : []), PATIENTLY).toEqual([]);
      await app.kill();
      return readFileSync(log, "utf8").trim().split("\n");
    }
    async function restartAndCheck() {
      await app.restart();
      // First with no request, since a trainee who has gone home sends none.
      await expect.poll(() => unfinishedWork(app), PATIENTLY).toEqual([]);
      await workload.resend();
      expectSound(app, workload);
      model.reset();
    }

    const { length: writes } = await workUntilKilled();
    app.env.TRIPWIRE_AT = pointOf(first, writes);
    await restartAndCheck();
    for (let seed = first; seed <= last; seed++) {
      const made = await workUntilKilled();
      const point = `Seed ${seed}: killed after write ${made.length} of ${writes}, ${made.at(-1)}`;
      if (process.env.SEEDS) console.log(point);
      app.env.TRIPWIRE_AT = pointOf(seed + 1, writes);
      await test.step(point, restartAndCheck);
    }
    expect(app.output()).not.toContain("Unexpected");
  } finally {
    await app.close();
  }
});
