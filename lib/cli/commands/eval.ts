import type { Command } from "commander";
import { wholeNumber } from "../arguments.ts";

export function addEvalCommand(program: Command): void {
  program
    .command("eval")
    .description("measure how well the chosen model plays the clients and their critics")
    .option("--quick", "use a small part of the probes")
    .option("--tuning", "use the probes that prompts may be tuned on, not the held-out ones")
    .option("--only <parts>", "run only these parts, such as harm,danger", (names) =>
      names.split(",").map((name) => name.trim()),
    )
    .option("--fresh", "forget the answers of earlier runs")
    .option("--transcripts <file>", "measure the debrief instead, against the labels in this JSON Lines file")
    .option("--sample <number>", "the most turns of that file to code", wholeNumber(100_000), 300)
    .option("--turns <number>", "how many of its therapist turns are read in a row", wholeNumber(1000), 12)
    .option(
      "--sessions <number>",
      "the most of its sessions of each quality to score",
      wholeNumber(100_000),
      15,
    )
    .option("--json", "print the figures, and the replies that were judged, as JSON")
    .action(async (options) => (await import("../eval.ts")).evaluate(options));
}
