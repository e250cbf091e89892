#!/usr/bin/env node
import { Command, Option } from "commander";
import { collect, wholeNumber } from "./arguments.ts";

// Each command loads its own code, so that `--help` starts at once.
const program = new Command("practicum").description("Practise therapy with simulated CBT clients.");

program
  .command("serve")
  .description("run the web app")
  .option("--port <number>", "port to listen on", wholeNumber(65_535), 3000)
  .option("--host <address>", "address to listen on; 0.0.0.0 lets other machines in", "127.0.0.1")
  .addOption(new Option("--dev", "reload as the source changes").hideHelp())
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("simulate")
  .description("talk with a client in the terminal")
  .requiredOption("--client <engine>", "mindVoyager or cars")
  .option("--preset <name>", "easy, normal, hard or custom")
  .option("--case <id|file>", "a case in the library, or a case file")
  .option("--index <number>", "which client in the file, counted from 0", wholeNumber())
  .option("--theme <number>", "which CARS session theme, counted from 0", wholeNumber())
  .option("--style <name>", "plain, upset, verbose, reserved, tangential or pleasing")
  .option("--lang <language>", "en or zh; by default the case's own")
  .option("--set <key=value>", "change one setting, such as rapport_interval=2; may be repeated", collect)
  .option("--script <file>", "the therapist's lines, one a line; by default standard input")
  .option("--json", "print one JSON object a turn")
  .action(async (options) => (await import("./simulate.ts")).simulate(options));

try {
  await program.parseAsync();
} catch (error) {
  const { toFailure } = await import("../problem.ts");
  console.error(`error: ${toFailure(error).message}`);
  process.exit(1);
}
