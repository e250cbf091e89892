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
}
