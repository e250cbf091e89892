import { type Command, Option } from "commander";
import { MAX_TURNS } from "../../sessions/line.ts";
import { collect, wholeNumber } from "../arguments.ts";

export function addSimulationCommands(program: Command): void {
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
    .addOption(
      new Option(
        "--therapist <style>",
        "a simulated therapist: skilled, novice, advice-giver, confrontational or empty-empathy",
      ).conflicts("script"),
    )
    .option(
      "--turns <number>",
      "stop after this many turns; 10 for a simulated therapist",
      wholeNumber(MAX_TURNS),
    )
    .option("--json", "print one JSON object a turn")
    .action(async (options) => (await import("../simulate.ts")).simulate(options));

  program
    .command("experiment")
    .description("play cases x presets x therapists x repeats, and report the metrics")
    .argument("<file>", "a plan, or the record of an earlier experiment")
    .option("--json", "print the results as one JSON object")
    .option("--estimate", "print what it would cost, and play nothing")
    .option("--fresh", "start anew, even if the same plan was left unfinished")
    .option("--out <folder>", "also write the record, and the results as CSV and JSON Lines")
    .action(async (file, options) => (await import("../experiment.ts")).experiment(file, options));
}
