import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { PASSWORD } from "./accounts.ts";
import { CLI, environment } from "./app-server.ts";
import { practicum } from "./cli.ts";
import { expect, test } from "./fixtures.ts";

const PLAN = {
  cases: ["dana"],
  client: "mindVoyager",
  presets: ["easy", "hard"],
  therapists: ["skilled"],
  repeats: 2,
  turns: 2,
};

function planFile(changes = {}) {
  const file = test.info().outputPath("plan.json");
  writeFileSync(file, JSON.stringify({ ...PLAN, ...changes }));
  return file;
}

const settings = (model, folder = test.info().outputPath("data")) => ({
  OPENAI_BASE_URL: model.url,
  PRACTICUM_DATA_DIR: folder,
});

test("@lab an experiment needs no account, runs beside a server, and becomes its owner's", async ({
  model,
  emptyApp,
  page,
}) => {
  const env = settings(model, emptyApp.dataDir);
  const out = test.info().outputPath("out");
  const first = await practicum(["experiment", planFile(), "--json", "--out", out], { env });
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining("Model calls: up to 42.") });
  const results = JSON.parse(first.stdout);
  expect(results).toMatchObject({
    model: "fake",
    groups: [
      {
        preset: "easy",
        therapist: "skilled",
        sessions: 2,
        failed: 0,
        experiences_open: { value: 3, n: 2 },
        idss: { n: 2 },
      },
      { preset: "hard", therapist: "skilled", sessions: 2, failed: 0, experiences_open: { value: 1, n: 2 } },
    ],
  });
  const lines = readFileSync(`${out}/sessions.jsonl`, "utf8").trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).turns.length)).toEqual([2, 2, 2, 2]);

  const again = await practicum(["experiment", `${out}/record.json`], { env });
  expect(again.stdout).toContain("hard with skilled: 2 finished, 0 failed");

  await page.goto(emptyApp.url);
  await page.getByLabel("Name").fill("Owner");
  await page.getByLabel("Email").fill("owner@example.org");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByLabel("Password").press("Enter");
  await page.getByRole("link", { name: "Lab" }).click();
  await expect(page.getByRole("link", { name: /Easy against Hard.*4 of 4 sessions/ })).toHaveCount(2);
});

test("@lab a killed command goes on where it was, and two never play one experiment", async ({ model }) => {
  const therapists = [
    { name: "Quick", lines: ["quick line"] },
    { name: "Slow", lines: ["slow line [[slow]]"] },
  ];
  const args = [
    "experiment",
    planFile({ therapists, presets: ["hard"], repeats: 1, concurrency: 1, idss: false }),
    "--json",
  ];
  const env = settings(model);
  const since = model.requests.length;
  const heard = (text) =>
    model.requests.slice(since).filter(({ request }) => JSON.stringify(request).includes(text)).length;

  const child = spawn(process.execPath, [CLI, ...args], { env: environment(env), stdio: "ignore" });
  try {
    await expect.poll(() => heard("slow line"), { intervals: [20] }).toBe(1);
    // Held still, so that it is in the middle of its turn however long the second command takes to start.
    child.kill("SIGSTOP");
    expect(await practicum(args, { env })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("being played"),
    });
  } finally {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }

  const { stdout, stderr } = await practicum(args, { env });
  expect(stderr).toContain("1 of 2 are done");
  expect(JSON.parse(stdout).groups).toMatchObject([{ sessions: 1 }, { sessions: 1, turns: { value: 1 } }]);
  // Each line is answered and read once, and the slow one was answered before the kill too.
  expect([heard("quick line"), heard("slow line")]).toEqual([2, 3]);
});

test("@lab a plan that cannot be played is refused before any model call", async ({ model }) => {
  const since = model.requests.length;
  const refused = await practicum(["experiment", planFile({ repeats: 2501 })], { env: settings(model) });
  expect(refused).toEqual({
    code: 1,
    stdout: "",
    stderr: "error: This plan has 5,002 sessions, and the limit is 5,000.\n",
  });
  expect(model.requests).toHaveLength(since);
});

test("@lab simulate takes its lines from a simulated therapist", async ({ model }) => {
  const args = ["simulate", "--client", "cars", "--therapist", "novice", "--turns", "3", "--json"];
  const { stdout } = await practicum(args, { env: settings(model) });
  const turns = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(turns.map(({ state }) => state.emotion)).toEqual([53, 56, 59]);
  expect(turns[0].therapist).toContain("Work has been piling up");
});
