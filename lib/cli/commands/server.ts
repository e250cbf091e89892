import { type Command, Option } from "commander";
import { wholeNumber } from "../arguments.ts";

export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("run the web app")
    .option("--port <number>", "port to listen on", wholeNumber(65_535), 3000)
    .option("--host <address>", "address to listen on; 0.0.0.0 lets other machines in", "127.0.0.1")
    .addOption(new Option("--dev", "reload as the source changes").hideHelp())
    .action(async (options) => (await import("../serve.ts")).serve(options));

  program
    .command("backup")
    .description("copy the database to a new file; safe while the server runs")
    .argument("<file>")
    .action(async (file) => (await import("../upkeep.ts")).backupCommand(file));

  program
    .command("restore")
    .description("put a backup in the database's place; stop the server first")
    .argument("<file>")
    .action(async (file) => (await import("../upkeep.ts")).restoreCommand(file));

  program
    .command("recover")
    .description("print a one-time link that sets a new password for the owner")
    .option("--port <number>", "the server's port, if PRACTICUM_URL is not set", wholeNumber(65_535), 3000)
    .action(async (options) => (await import("../upkeep.ts")).recoverCommand(options));
}
