import { type Command, Option } from "commander";

const library = () => import("../cases.ts");

export function addCaseCommands(program: Command): void {
  const cases = program.command("cases").description("list, check, import, export and generate cases");
  cases
    .command("list")
    .description("show the cases that can be played")
    .option("--json", "print a JSON array")
    .action(async (options) => (await library()).list(options));
  cases
    .command("check <file>")
    .description("say which engines each client in a file can play, and store nothing")
    .option("--json", "print a JSON array")
    .action(async (file, options) => (await library()).check(file, options));
  cases
    .command("import <file>")
    .description("add every client in a file to the library")
    .option("--json", "print a JSON array")
    .action(async (file, options) => (await library()).importFile(file, options));
  cases
    .command("export <id...>")
    .description("print cases as a file, locked text included")
    .addOption(formatOption())
    .action(async (ids, options) => (await library()).exportIds(ids, options));
  cases
    .command("generate <file>")
    .description("draft cases from CARS generator input, a paragraph (.txt), or cases that lack an engine")
    .addOption(formatOption())
    .action(async (file, options) => (await import("../generate-cases.ts")).generateCases(file, options));
}

function formatOption(): Option {
  return new Option("--format <name>", "the file format; by default cars, where it fits").choices([
    "mindVoyager",
    "cars",
  ]);
}
