import { SingleBar } from "cli-progress";

/** A bar on standard error, in cli-progress's format. */
export function progressBar(format: string): SingleBar {
  return new SingleBar({
    format,
    stream: process.stderr,
    barsize: 30,
    // Into a pipe or a log, a line now and then shows that long work is alive.
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    // Otherwise the bar turns wrapping off, and Ctrl-C would leave the terminal so.
    linewrap: true,
  });
}
