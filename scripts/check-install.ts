// Installs Practicum outside the checkout, from a tarball and from a git URL, and uses each install.
import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium, expect } from "@playwright/test";
import { Argument, Command } from "commander";
import { addAccount, signIn } from "../e2e/accounts.ts";
import { environment, startApp } from "../e2e/app-server.ts";
import { chromiumOptions } from "../e2e/chromium.ts";
import { startFakeModel } from "../e2e/fake-model/server.ts";
import { say, startSession, turns } from "../e2e/room.ts";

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

async function check(way: keyof typeof SOURCES, modelUrl: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "practicum-install-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  await run(`npm install "${await SOURCES[way](folder)}"`, folder);

  const app = await startApp({ OPENAI_BASE_URL: modelUrl }, join(folder, "node_modules/.bin/practicum"));
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await signIn(page, app, await addAccount(app, "owner"));
    await startSession(page, { client: "Dana" });
    await say(page, "Hello [[say=From the browser]]");
    await expect(turns(page)).toContainText(/Dana\s*From the browser/);

    writeFileSync(join(folder, "consumer.ts"), CONSUMER);
    const tsc = join(ROOT, "node_modules/.bin/tsc");
    await run(`"${tsc}" consumer.ts --strict --skipLibCheck --module nodenext --target es2023`, folder);
    assert.equal(await run("node consumer.js", folder, app.env), "From the library");
  } finally {
    await browser.close();
    await app.close();
    rmSync(folder, { recursive: true });
  }
  console.log(`${way}: a browser session ran, and getClient imported with its types`);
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
