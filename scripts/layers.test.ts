import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const LAYERS = ["cli", "lab", "classroom", "feedback", "sessions", "engines", "cases", "model"].map(
  (name) => `lib/${name}`,
);
const WITHOUT_STORAGE = ["lib/engines", "lib/model"];

/** Each folder, with the other folders that it may import. */
const ALLOWED = {
  app: ["components", ...LAYERS.slice(1), "lib/server", "lib"],
  components: ["app", ...LAYERS.slice(1), "lib/server", "lib"],
  ...Object.fromEntries(
    LAYERS.map((layer, index) => [
      layer,
      [
        ...LAYERS.slice(index + 1),
        ...(WITHOUT_STORAGE.includes(layer) ? [] : ["lib/db", "lib/server"]),
        "lib",
      ],
    ]),
  ),
  "lib/db": ["lib/model", "lib/server", "lib"],
  "lib/server": ["lib"],
  lib: [],
};

/** For each file, whether the project's own linter settings let its import pass. */
function lint(files) {
  const root = mkdtempSync(join(tmpdir(), "practicum-layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of ["biome.json", "biome.layers.jsonc"]) cpSync(file, join(root, file));
  for (const { path, source } of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `import "${source}";\n`);
  }
  const options = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const { stdout } = spawnSync(process.execPath, [biome, "lint", ...options], {
    cwd: root,
    encoding: "utf8",
  });
  const refusals = stdout.split("\n").filter((line) => line.includes("noRestrictedImports"));
  return ({ path }) => !refusals.some((line) => line.includes(`${path},`));
}

test("the linter lets each folder import those below it, and no other", () => {
  const folders = [...Object.keys(ALLOWED), "e2e"];
  const files = Object.keys(ALLOWED).flatMap((from) =>
    folders
      .filter((to) => to !== from)
      .map((to) => ({
        from,
        to,
        path: `${from}/uses-${to.replace("/", "-")}.ts`,
        source: from.startsWith("lib")
          ? posix.relative(from, `${to}/x.ts`).replace(/^(?=\w)/, "./")
          : `@/${to}/x.ts`,
      })),
  );
  const passing = files.filter(lint(files));
  for (const [folder, allowed] of Object.entries(ALLOWED)) {
    const imported = passing.filter(({ from }) => from === folder).map(({ to }) => to);
    expect(new Set(imported), folder).toEqual(new Set(allowed));
  }
});

test("no layer imports Next.js or React", () => {
  const files = [...LAYERS, "lib/db", "lib"].flatMap((from) =>
    ["next/headers", "react"].map((source, index) => ({ path: `${from}/web-${index}.ts`, source })),
  );
  expect(files.filter(lint(files))).toEqual([]);
});
