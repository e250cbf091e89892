import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import which from "which";
import { signIns } from "../lib/db/schema/accounts.ts";
import { addAccount, PASSWORD, signIn, withDatabase } from "./accounts.ts";
import { callerAs } from "./actions.ts";
import { CLI, startApp } from "./app-server.ts";
import { practicum } from "./cli.ts";
import { unfinishedWork } from "./crash/invariants.ts";
import { test as base, expect } from "./fixtures.ts";
import { messageBox, say, send, startSession, turns } from "./room.ts";

/** A limit on files also raises a signal, which a full disk does not, and some libraries exit on it. */
const IGNORE_SIGNAL = `--import "data:text/javascript,process.on('SIGXFSZ',()=>{})"`;
const test = base.extend({
  emptyApp: async ({ model }, use) => {
    const app = await startApp({ OPENAI_BASE_URL: model.url, NODE_OPTIONS: IGNORE_SIGNAL });
    await use(app);
    await app.close();
  },
});

const NO_ROOM = "could not write to its data folder";
const alertOf = (page) => page.getByRole("main").getByRole("alert");
const has = (program) => which.sync(program, { nothrow: true });

/** The system refuses each write to a file, as on a full disk. Mounting a small one would need root. */
const limitFiles = (app, bytes) => execFileSync("prlimit", [`--pid=${app.pid()}`, `--fsize=${bytes}:`]);
const fillDisk = (app) => limitFiles(app, 0);
const freeDisk = (app) => limitFiles(app, "unlimited");
const failedWrites = (app) => app.output().split(`Could not write to ${app.dataDir}`).length - 1;

test("a full disk is named, loses nothing, and work goes on by itself once there is room", async ({
  page,
  emptyApp: app,
}) => {
  test.skip(!has("prlimit"), "needs prlimit");
  const owner = await addAccount(app, "owner");
  await signIn(page, app, owner);
  const sessionId = await startSession(page, { client: "Dana" });

  await test.step("in mid-reply", async () => {
    await send(page, "Acknowledged. [[slow]]");
    await expect(page.getByTestId("speaking")).toBeVisible();
    fillDisk(app);
    await expect(alertOf(page)).toContainText(NO_ROOM);
    freeDisk(app);
    await expect.poll(() => unfinishedWork(app)).toEqual([]);
    await page.reload();
    await expect(turns(page)).toHaveText([/Acknowledged/]);
  });

  await test.step("a new line stays in the box, and pages open, even when a sign-in is due for renewal", async () => {
    const expiresAt = new Date(Date.now() + 3_600_000);
    withDatabase(app, (db) => db.update(signIns).set({ expiresAt }).run());
    fillDisk(app);
    await send(page, "Refused. [[slow]]");
    await expect(alertOf(page)).toContainText(NO_ROOM);
    await page.reload();
    await expect(messageBox(page)).toHaveValue("Refused. [[slow]]");
    freeDisk(app);
    await say(page, "Refused. [[slow]]");
  });

  await test.step("in a debrief", async () => {
    await expect.poll(() => unfinishedWork(app)).toEqual([]);
    const before = failedWrites(app);
    const call = await callerAs(app, owner.id);
    await call(`/sessions/${sessionId}`, "finishAction", { sessionId });
    fillDisk(app);
    await expect.poll(() => failedWrites(app)).toBeGreaterThan(before);
    expect(unfinishedWork(app)).toEqual(["a debrief"]);
  });

  await test.step("a right password is not called wrong", async () => {
    await page.context().clearCookies();
    await page.goto(`${app.url}/sign-in`);
    await page.getByLabel("Email").fill(owner.email);
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByRole("button", { name: "Sign in" }).click();
    await expect(alertOf(page)).toContainText(NO_ROOM);
  });

  freeDisk(app);
  await expect.poll(() => unfinishedWork(app)).toEqual([]);
  expect(app.output()).not.toContain("Unexpected");
});

test("a read-only data folder is named, and left as it is", async ({ emptyApp: app }) => {
  const isRoot = process.getuid() === 0;
  test.skip(isRoot && !has("setpriv"), "needs setpriv, to take away root's right to write anywhere");
  await addAccount(app, "owner");
  await app.kill();
  const stored = () => ["", "-wal"].map((suffix) => readFileSync(join(app.dataDir, `practicum.db${suffix}`)));
  const before = stored();
  execFileSync("chmod", ["-R", "a-w", app.dataDir]);
  const unprivileged = isRoot ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const [program, ...args] = [...unprivileged, process.execPath, CLI, "serve", "--port", "0"];
  const outcomes = [app.dataDir, join(app.dataDir, "new/folder")].map((folder) =>
    spawnSync(program, args, {
      env: { ...app.env, PRACTICUM_DATA_DIR: folder },
      encoding: "utf8",
      timeout: 15_000,
    }),
  );
  execFileSync("chmod", ["-R", "u+w", app.dataDir]);
  for (const { status, stderr } of outcomes) {
    expect(stderr).toContain(NO_ROOM);
    expect(stderr).toContain(app.dataDir);
    expect(status).toBe(1);
  }
  expect(Buffer.concat(stored()).equals(Buffer.concat(before))).toBe(true);
});

test("a taken port, a second server and a held database each say so, and the first server goes on", async ({
  emptyApp: app,
}, info) => {
  const call = await callerAs(app, (await addAccount(app, "owner")).id);
  const createClass = () => call("/classes", "createClassAction", { name: "CBT" });
  const { port } = new URL(app.url);
  const serve = (folder, port) =>
    practicum(["serve", "--port", port], { env: { PRACTICUM_DATA_DIR: folder } });
  expect(await Promise.all([serve(info.outputPath("data"), port), serve(app.dataDir, "0")])).toMatchObject([
    { code: 1, stderr: `error: 127.0.0.1:${port} is taken. Choose another with --port.\n` },
    { code: 1, stderr: `error: Another Practicum server is using ${app.dataDir}. Stop it first.\n` },
  ]);

  const other = new Database(join(app.dataDir, "practicum.db")).exec("BEGIN IMMEDIATE");
  expect((await createClass()).failure.message).toContain("Another program is holding");
  other.close();
  expect(await createClass()).toMatchObject({ ok: true });
});
