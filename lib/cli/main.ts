#!/usr/bin/env node
import { Command } from "commander";
import { addCaseCommands } from "./commands/cases.ts";
import { addEvalCommand } from "./commands/eval.ts";
import { addServerCommands } from "./commands/server.ts";
import { addSimulationCommands } from "./commands/simulation.ts";

// The files in commands/ only declare. Each command loads its code when it runs, so `--help` starts at once.
const program = new Command("practicum").description("Practise therapy with simulated CBT clients.");
for (const add of [addServerCommands, addSimulationCommands, addCaseCommands, addEvalCommand]) add(program);

// A reader such as `head` may close the pipe once it has enough, and that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`error: The results could not be written (${error.code}).`);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  const { toFailure } = await import("../problem.ts");
  console.error(`error: ${toFailure(error).message}`);
  process.exit(1);
}
