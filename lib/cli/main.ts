#!/usr/bin/env node
import { Command } from "commander";
import { addCaseCommands } from "./commands/cases.ts";
import { addEvalCommand } from "./commands/eval.ts";
import { addServerCommands } from "./commands/server.ts";
import { addSimulationCommands } from "./commands/simulation.ts";

// The files in commands/ only declare. Each command loads its code when it runs, so `--help` starts at once.
const program = new Command("practicum").description("Practise therapy with simulated CBT clients.");
for (const add of [addServerCommands, addSimulationCommands, addCaseCommands, addEvalCommand]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  const { toFailure } = await import("../problem.ts");
  console.error(`error: ${toFailure(error).message}`);
  process.exit(1);
}
