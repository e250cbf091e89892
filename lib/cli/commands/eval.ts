import type { Command } from "commander";

export function addEvalCommand(program: Command): void {
  program
    .command("eval")
    .description("measure how well the chosen model plays the clients and their critics")
    .option("--quick", "use a small part of the probes")
    .option("--tuning", "use the probes that prompts may be tuned on, not the held-out ones")
    .option("--fresh", "forget the answers of earlier runs")
    .option("--json", "print the figures, and the replies that were judged, as JSON")
    .action(async (options) => (await import("../eval.ts")).evaluate(options));
}
