import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { quantile } from "simple-statistics";
import { addAccount } from "../../e2e/accounts.ts";
import { callAction, cookieFor } from "../../e2e/actions.ts";
import { type AppServer, startApp } from "../../e2e/app-server.ts";
import { startFakeModel } from "../../e2e/fake-model/server.ts";
import type { Figure, Row } from "../row.ts";
import { ASSIGNMENTS, CLASS_SIZE, CLASSES, fillSchool, TAUGHT } from "../school.ts";

const TURNS = 20;
const REQUESTS = 40;
const TARGET_MS = 200;
const SEARCHES = ["the", "feel", "mother work", "sleep", '"of the"', "never enough"];

/** Sets, plays and debriefs one attempt through the server's own actions. */
async function playOriginal(app: AppServer, client: Database.Database) {
  const [instructor, trainee] = [await addAccount(app, "owner"), await addAccount(app, "trainee")];
  const only = (query: string) => String(client.prepare(query).pluck().get());
  const call = async ({ id }: { id: string }, path: string, name: string, input: object) => {
    const response = await callAction(app, { path, name, input, cookie: await cookieFor(app, id) });
    if (!(await response.text()).includes('"ok":true')) throw new Error(`${name} failed`);
  };
  await call(instructor, "/classes", "createClassAction", { name: "The original" });
  const classId = only("SELECT id FROM classes");
  await call(trainee, "/classes", "joinClassAction", { code: only("SELECT join_code FROM classes") });
  const terms = {
    classId,
    title: "The original",
    turnLimit: TURNS,
    client: { caseId: "dana", engine: "cars" },
  };
  await call(instructor, "/assignments/new", "createAssignmentAction", terms);
  await call(trainee, "/classes", "startAttemptAction", { assignmentId: only("SELECT id FROM assignments") });
  const sessionId = only("SELECT id FROM sessions");
  for (let turn = 1; turn <= TURNS; turn++) {
    const line = {
      sessionId,
      id: `the-line-${turn}`,
      text: "What was that like for you?",
      turn,
      knownTurns: 0,
    };
    await call(trainee, `/sessions/${sessionId}`, "sendLineAction", line);
  }
  while (only("SELECT status FROM debriefs") === "running") await setTimeout(100);
  return { sessionId, instructorId: instructor.id };
}

export const row: Row = {
  title: `A school of ${CLASSES * CLASS_SIZE} trainees and ${CLASSES * CLASS_SIZE * ASSIGNMENTS} sessions of ${TURNS} turns`,
  async measure() {
    const model = await startFakeModel();
    const app = await startApp({ OPENAI_BASE_URL: model.url });
    const client = new Database(join(app.dataDir, "practicum.db"));
    try {
      const original = await playOriginal(app, client);
      fillSchool(client, original);
      client.pragma("wal_checkpoint(TRUNCATE)");
      // The server has closed its idle connections meanwhile, and fetch needs a moment to notice.
      await setTimeout(100);
      const cookie = await cookieFor(app, original.instructorId);
      const sessions = client
        .prepare("SELECT session_id FROM works WHERE class_id = 'class-0'")
        .pluck()
        .all();

      /** The whole page, from request to last byte, after one request that loads its code. */
      async function p95(name: string, pathOf: (n: number) => string, proof: string): Promise<Figure> {
        const times = [];
        for (let n = 0; n <= REQUESTS; n++) {
          const start = performance.now();
          const page = await (await fetch(app.url + pathOf(n), { headers: { cookie } })).text();
          times.push(performance.now() - start);
          if (!page.includes(proof)) throw new Error(`${pathOf(n)} lacks ${proof}`);
        }
        return { name: `${name}, p95`, value: quantile(times.slice(1), 0.95), unit: "ms", target: TARGET_MS };
      }

      const search = (n: number) =>
        `/review?${new URLSearchParams({ search: SEARCHES[n % SEARCHES.length] ?? "" })}`;
      const taught = `${TAUGHT} classes`;
      return [
        await p95(
          `The queue of ${taught}`,
          (n) => `/review?status=${n % 2 ? "all" : "waiting"}`,
          "Handed in",
        ),
        await p95(`A search of ${taught}`, search, "<mark"),
        await p95(
          `A gradebook of ${CLASS_SIZE} by ${ASSIGNMENTS}`,
          (n) => `/classes/class-${n % TAUGHT}/gradebook`,
          "Week 25",
        ),
        await p95("A session's review screen", (n) => `/review/${sessions[n * 23]}`, `turn-${TURNS}`),
        {
          ...(await p95("The class picture", (n) => `/classes/class-${n % TAUGHT}/picture`, "Whole class")),
          target: undefined,
        },
      ];
    } finally {
      client.close();
      await app.close();
      await model.close();
    }
  },
};
