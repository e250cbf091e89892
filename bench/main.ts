import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { Argument, Command } from "commander";
import { collect } from "../lib/cli/arguments.ts";
import type { BenchOptions, Figure, Row } from "./row.ts";

const names = readdirSync(join(import.meta.dirname, "rows")).map((file) => basename(file, ".ts"));

const program = new Command("npm run bench --")
  .description("Prints each figure beside its target, and fails on a miss.")
  .addArgument(new Argument("[rows...]", "the rows to run").choices(names))
  .option("--endpoint <url>", "use this OpenAI-compatible server in place of the paced fake")
  .option("--script <file>", "the therapist's lines")
  .option("--case <file>", "a case file; give one for each engine", collect)
  .parse();

const number = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const missed = ({ value, target }: Figure) => target !== undefined && !(value <= target);

function line(figure: Figure): string {
  const { name, value, unit, target } = figure;
  const verdict =
    target === undefined ? "" : `${missed(figure) ? "MISS" : "ok  "} target ${number.format(target)} ${unit}`;
  return `  ${name.padEnd(62)} ${`${number.format(value)} ${unit}`.padStart(14)}  ${verdict}`.trimEnd();
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of program.args.length > 0 ? program.args : names) {
  const { row }: { row: Row } = await import(`./rows/${name}.ts`);
  console.log(`\n${row.title} (${name})`);
  if (row.onRequest && program.args.length === 0) {
    console.log(`  Not run unless named: ${row.onRequest}.`);
    continue;
  }
  const figures = await row.measure(program.opts<BenchOptions>());
  for (const figure of figures) console.log(line(figure));
  if (figures.some(missed)) process.exitCode = 1;
}
