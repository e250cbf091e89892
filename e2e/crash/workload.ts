import { randomUUID } from "node:crypto";
import { mindVoyagerFile } from "../../lib/cases/sample-files.ts";
import { addAccount } from "../accounts.ts";
import { callerAs } from "../actions.ts";

export const BATCH = 4;

/** Turns, critics, a debrief, two imports and an experiment, side by side, through the real server actions. */
export async function createWorkload(app) {
  const people = await Promise.all(["trainee", "trainee", "owner"].map((role) => addAccount(app, role)));
  const [guarded, resistant, staff] = await Promise.all(people.map(({ id }) => callerAs(app, id)));
  const { href } = (await staff("/classes", "createClassAction", { name: "CBT" })).value;
  const classId = href.split("/")[2];

  /** What was asked of the server, and whether it had said yes by the time that it died. */
  const asked = { lines: [], finishes: [], cases: [], rosters: [], experiments: [] };
  /** The last line of each session, which a browser sends again when the server is back. */
  const resends = new Map();

  async function ask(kind, key, call) {
    const entry = { key, acknowledged: false };
    asked[kind].push(entry);
    const result = await call();
    if (!result.ok) throw new Error(`${kind}: ${result.failure.message}`);
    entry.acknowledged = true;
    await result.ended;
  }

  async function practise(call, engine, turns) {
    const path = (await call("/", "startPracticeAction", { caseId: "dana", engine, preset: "easy" })).value
      .href;
    const sessionId = path.split("/").at(-1);
    for (let turn = 1; turn <= turns; turn++) {
      const line = { sessionId, id: randomUUID(), text: "Go on. [[n=4]]", turn, knownTurns: turn - 1 };
      const send = () => ask("lines", line.id, () => call(path, "sendLineAction", line));
      resends.set(sessionId, send);
      await send();
    }
    return { path, sessionId };
  }

  async function practiseAndFinish() {
    const { path, sessionId } = await practise(guarded, "mindVoyager", 3);
    await ask("finishes", sessionId, () => guarded(path, "finishAction", { sessionId }));
  }

  function importCases(key) {
    const clients = Array.from({ length: BATCH }, (_, n) => ({ ...mindVoyagerFile, name: `${key} ${n}` }));
    const file = new Blob([JSON.stringify(clients)]);
    return ask("cases", key, () => staff("/cases/import", "importCasesAction", { file }));
  }

  function importRoster(key) {
    const text = Array.from({ length: BATCH }, (_, n) => `Cy,${key}-${n}@example.org`).join("\n");
    return ask("rosters", key, () => staff(href, "importRosterAction", { classId, text }));
  }

  function experiment(name) {
    const lists = { cases: ["dana"], presets: ["easy"], therapists: [{ script: "Hello\nGo on" }] };
    const plan = { name, client: "mindVoyager", ...lists, repeats: 2, idss: false };
    return ask("experiments", name, () => staff("/lab/experiments/new", "startExperimentAction", plan));
  }

  return {
    asked,
    /** All of this trainee's tokens are in their log, since they never finish a session. */
    undebriefed: people[1].id,
    /** Resolves once every request has its answer, or has lost its server. */
    async run() {
      resends.clear();
      const work = [importCases, importRoster, experiment].map((start) => start(randomUUID()));
      const outcomes = await Promise.allSettled([
        practiseAndFinish(),
        practise(resistant, "cars", 2),
        ...work,
      ]);
      // A lost connection is fetch's TypeError, with a cause.
      for (const { reason } of outcomes) if (reason && !reason.cause) throw reason;
    },
    resend: () => Promise.all([...resends.values()].map((send) => send())),
  };
}
