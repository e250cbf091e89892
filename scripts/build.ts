// Builds the command line, the library and the web app, each only if its sources have changed.
// `npm start` runs this through esbuild, since tsx alone takes a quarter of a second to start.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { unhashExternals } from "./externals.ts";
import { filesIn } from "./files.ts";

/** Each is hundreds of small files, which Node would load one by one at every start. */
const BUNDLED = ["drizzle-orm", "openai", "zod"];

function run(command: string): void {
  // Standard output belongs to whatever command asked for the build.
  execSync(command, { stdio: ["ignore", 2, 2], env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } });
}

async function step(stamp: string, sources: string[], build: () => unknown): Promise<void> {
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesIn).filter((path) => !path.endsWith(".test.ts"))) {
    hash.update(file).update(readFileSync(file));
  }
  const fingerprint = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) return;
  await build();
  writeFileSync(stamp, fingerprint);
}

await step("dist/.built", ["lib", "scripts/build.ts", "package-lock.json"], async () => {
  rmSync("dist", { recursive: true, force: true });
  const { build } = await import("esbuild");
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  await build({
    entryPoints: {
      cli: "lib/cli/main.ts",
      index: "lib/index.ts",
      "convert-worker": "lib/model/local/convert-worker.ts",
    },
    outdir: "dist",
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  });
  run("tsc -p tsconfig.types.json --noCheck");
});

if (!process.argv.includes("--no-app")) {
  await step(".next/.built", ["app", "components", "lib", "next.config.mjs", "package-lock.json"], () => {
    run("next build");
    unhashExternals();
  });
}
