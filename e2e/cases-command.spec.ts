import { execFile } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { carsFile, generatorInput, jsonBytes, mindVoyagerFile } from "../lib/cases/sample-files.ts";
import { CLI, environment } from "./app-server.ts";
import { expect, test } from "./fixtures.ts";

/** `practicum cases`, in a folder of the test's own. */
function terminal(model) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  const env = environment({ PRACTICUM_DATA_DIR: `${cwd}/data`, OPENAI_BASE_URL: model.url });
  const cases = (...args) => promisify(execFile)(process.execPath, [CLI, "cases", ...args], { cwd, env });
  return {
    cases,
    json: async (...args) => JSON.parse((await cases(...args)).stdout),
    save: (name, value) => writeFileSync(`${cwd}/${name}`, jsonBytes(value)),
    hasData: () => existsSync(`${cwd}/data`),
  };
}

test("cases are checked, imported, listed and exported", { tag: "@cases" }, async ({ model }) => {
  const { cases, json, save, hasData } = terminal(model);
  save("good.json", [mindVoyagerFile, carsFile]);
  save("bad.json", [mindVoyagerFile, { ...carsFile, background: null }]);
  const found = [
    { name: "Ida", engines: ["mindVoyager"], experiences: 1 },
    { name: "Ida", engines: ["cars"], experiences: 0 },
  ];
  expect(await json("check", "good.json", "--json")).toEqual(found);
  expect(await json("export", "nadia")).toMatchObject([{ main_ccd: { name: "Nadia" } }]);
  expect(hasData()).toBe(false);

  await expect(cases("import", "bad.json")).rejects.toMatchObject({
    code: 1,
    stderr: "error: [1].background: expected text, but it is missing or empty.\n",
  });
  expect(await json("list", "--json")).toHaveLength(13);

  await cases("import", "good.json");
  const imported = (await json("list", "--json")).slice(13);
  expect(imported).toMatchObject(found);
  save("again.json", await json("export", imported[0].id));
  expect(await json("import", "again.json", "--json")).toEqual([imported[0]]);
});

test("a generated case is printed as a file and kept as a draft", { tag: "@cases" }, async ({ model }) => {
  const { cases, json, save } = terminal(model);
  save("input.json", [generatorInput]);
  const { stdout, stderr } = await cases("generate", "input.json");
  expect(stderr).toContain("1/3 The persona");
  save("output.json", JSON.parse(stdout));
  expect(await json("check", "output.json", "--json")).toEqual([
    { name: "Ida", engines: ["cars"], experiences: 0 },
  ]);
  expect(await json("list", "--json")).toHaveLength(13);
  expect(await json("export", /[\da-f-]{36}/.exec(stderr)[0])).toEqual(JSON.parse(stdout));
});
