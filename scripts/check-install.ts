// Installs Practicum outside the checkout, from a tarball and from a git URL, and uses each install.
import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium, expect, type Page } from "@playwright/test";
import { Argument, Command } from "commander";
import { addAccount, signIn } from "../e2e/accounts.ts";
import { type AppServer, environment, startApp } from "../e2e/app-server.ts";
import { chromiumOptions } from "../e2e/chromium.ts";
import { startFakeModel } from "../e2e/fake-model/server.ts";
import { say, startSession, turns } from "../e2e/room.ts";
import { filesIn } from "./files.ts";

const ROOT = join(import.meta.dirname, "..");

const CONSUMER = `
import { getClient } from "practicum";
// @ts-expect-error: with real types, an unknown client does not compile
const wrong = () => getClient({ agentName: "nobody" });
const client = await getClient({ agentName: "mindVoyager", presetLevel: "easy", lang: "en" });
const { content }: { content: string } = await client.generateResponse("Hello [[say=From the library]]");
console.log(content);
`;

async function run(command: string, cwd: string, settings = {}): Promise<string> {
  const { stdout } = await promisify(exec)(command, { cwd, env: environment(settings), maxBuffer: 2 ** 26 });
  return stdout.trim();
}

const SOURCES = {
  tarball: async (folder: string) =>
    join(folder, await run(`npm pack --silent --pack-destination "${folder}"`, ROOT)),
  git: async () => `git+${pathToFileURL(ROOT)}`,
};

/** Settings under which the default data folder lies in `home`, on every system. */
const livingIn = (home: string) => ({
  PRACTICUM_DATA_DIR: "",
  HOME: home,
  XDG_DATA_HOME: home,
  LOCALAPPDATA: home,
});

async function playInBrowser(page: Page, app: AppServer, home: string): Promise<void> {
  const database = filesIn(home).find((file) => basename(file) === "practicum.db");
  assert.ok(database, "The database is not in the user's data folder");
  await signIn(page, app, await addAccount({ ...app, dataDir: dirname(database) }, "owner"));
  await startSession(page, { client: "Dana" });
  await say(page, "Hello [[say=From the browser]]");
  await expect(turns(page)).toContainText(/Dana\s*From the browser/);
}

async function playInLibrary(project: string, app: AppServer): Promise<void> {
  writeFileSync(join(project, "consumer.ts"), CONSUMER);
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  await run(`"${tsc}" consumer.ts --strict --skipLibCheck --module nodenext --target es2023`, project);
  assert.equal(await run("node consumer.js", project, app.env), "From the library");
}

/** The dependencies stay, so nothing is compiled again. The open session, and its sign-in, must outlive the package. */
async function reinstall(project: string, page: Page, app: AppServer): Promise<void> {
  await app.kill();
  rmSync(join(project, "node_modules/practicum"), { recursive: true });
  await run("npm install --prefer-offline --no-audit", project);
  await app.restart();
  await page.reload();
  await expect(turns(page)).toContainText(/Dana\s*From the browser/);
}

async function check(way: keyof typeof SOURCES, modelUrl: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "practicum-install-"));
  const [project, home] = [join(folder, "project"), join(folder, "home")];
  for (const each of [project, home]) mkdirSync(each);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  await run(`npm install --no-audit "${await SOURCES[way](folder)}"`, project);

  const settings = { OPENAI_BASE_URL: modelUrl, ...livingIn(home) };
  const app = await startApp(settings, join(project, "node_modules/.bin/practicum"));
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await playInBrowser(page, app, home);
    await playInLibrary(project, app);
    console.log(
      `${way}: a browser session ran, its data is outside the package, and getClient has its types`,
    );
    // From git it would build everything again, to put the same files in the same place.
    if (way === "git") return;
    await reinstall(project, page, app);
    console.log(`${way}: the session survived a reinstall`);
  } finally {
    await browser.close();
    await app.close();
    rmSync(folder, { recursive: true });
  }
}

const ways = Object.keys(SOURCES);
const [chosen] = new Command("npm run check-install --")
  .addArgument(new Argument("[ways...]").choices(ways).default(ways))
  .parse().processedArgs;
const model = await startFakeModel();
try {
  for (const way of chosen) await check(way, model.url);
} finally {
  await model.close();
}
