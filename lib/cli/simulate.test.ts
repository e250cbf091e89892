import { writeFileSync } from "node:fs";
import { afterAll, beforeEach, expect, test } from "vitest";
import { practicum } from "../../e2e/cli.ts";
import { startFakeModel } from "../../e2e/fake-model/server.ts";
import { carsFile, mindVoyagerFile } from "../cases/sample-files.ts";
import { dataPath } from "../paths.ts";

const fake = await startFakeModel();
beforeEach(() => fake.reset());
afterAll(() => fake.close());

function file(name, content) {
  writeFileSync(dataPath(name), content);
  return dataPath(name);
}

const simulate = (args, input = "Hello.") =>
  practicum(["simulate", ...args], { input, env: { OPENAI_BASE_URL: fake.url } });
const objectsIn = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("--json prints each MindVoyager turn with its state after the critics", async () => {
  const script = file(
    "script.txt",
    "\uFEFFOne. [[n=1]]\r\n\r\nend [[n=5]] [[say=Yes]]\r\nThree. [[n=1]]\r\n",
  );
  const { stdout, code } = await simulate([
    "--client",
    "mindVoyager",
    "--preset",
    "hard",
    "--set",
    "rapport_interval=2",
    "--script",
    script,
    "--json",
  ]);
  expect(code).toBe(0);
  expect(objectsIn(stdout)).toMatchObject([
    { turn: 1, therapist: "One. [[n=1]]", state: { visible_external_count: 1, internal_revealed: false } },
    { turn: 2, client: "Yes", state: { visible_external_count: 2, internal_revealed: true } },
    { turn: 3 },
  ]);
});

test("it reads standard input, plays a CARS file, and stops when the client leaves", async () => {
  const args = ["--client", "cars", "--case", file("cars.json", JSON.stringify([carsFile])), "--json"];
  const { stdout, code } = await simulate(args, "A [[n=-20]]\nB [[n=-20]]\nC\n");
  expect(code).toBe(0);
  expect(objectsIn(stdout).map(({ state }) => state)).toEqual([
    { emotion: 30, ended: false },
    { emotion: 10, ended: true },
  ]);
});

test("as text, it shows what the client says and does, without control characters", async () => {
  const { stdout } = await simulate(["--client", "cars", "--case", "dana"], "Hi [[n=4]] [[say=Fine\u0007]]");
  expect(stdout).toContain("Dana: Fine (Fine)\n  [Emotion 54 of 100]");
});

test("the protocol's own option names choose the file, the client in it and the prompt", async () => {
  const cases = file("two.json", JSON.stringify([mindVoyagerFile, { ...mindVoyagerFile, name: "Second" }]));
  const prompt = file("prompt.yaml", "system: You play {{name}}, who believes {{coreBeliefs}}.");
  const sets = [`data_path=${cases}`, "data_idx=1", `prompt_path=${prompt}`].flatMap((pair) => [
    "--set",
    pair,
  ]);
  await simulate(["--client", "mindVoyager", ...sets]);
  expect(fake.requests[0].request.messages[0].content).toBe("You play Second, who believes unknown.");
});

test.each([
  [["--client", "freud"], /The client must be mindVoyager or cars/],
  [
    ["--client", "cars", "--preset", "brutal"],
    /preset: "brutal" is unknown. Choose from easy, normal, hard, custom/,
  ],
  [["--client", "cars", "--set", "termination_threshold=60"], /termination_threshold: must be below/],
  [["--client", "cars", "--set", "rapport_interval=2"], /rapport_interval/],
  [["--client", "mindVoyager", "--set", "rapport_threshold=9"], /rapport_threshold: .*5/],
  [["--client", "cars", "--case", "nobody"], /case: "nobody" is neither/],
  [
    ["--client", "cars", "--case", file("mv.json", JSON.stringify(mindVoyagerFile))],
    /case: Ida lacks what CARS needs/,
  ],
  [
    [
      "--client",
      "cars",
      "--case",
      file("bad.json", JSON.stringify({ ...carsFile, main_ccd: { ...carsFile.main_ccd, core_beliefs: 7 } })),
    ],
    /main_ccd\.core_beliefs/,
  ],
  [
    ["--client", "cars", "--script", file("long.txt", `Fine.\n${"a".repeat(4001)}`)],
    /script, line 2: .*4,000/,
  ],
])("bad input is refused by name before any model call: %j", async (args, message) => {
  const { stdout, stderr, code } = await simulate(args);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect({ stdout, code, calls: fake.requests.length }).toEqual({ stdout: "", code: 1, calls: 0 });
});

test("a failed model call ends a script with its cause", async () => {
  const { stderr, code } = await simulate(["--client", "cars"], "Hi [[fault=key]]\nNever said.");
  expect(stderr).toContain("did not accept the key");
  expect(code).toBe(1);
});
