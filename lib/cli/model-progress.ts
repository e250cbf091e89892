import { SingleBar } from "cli-progress";
import prettyBytes from "pretty-bytes";
import { loadModel } from "../model/current.ts";
import { type ModelProgress, STAGE_NAMES } from "../model/local/progress.ts";
import type { Model } from "../model/model.ts";

/** The chosen model. While it is downloaded or converted, each stage has a bar on standard error. */
export async function loadModelWithProgress(): Promise<Model> {
  const bar = new SingleBar({
    format: "{title} [{bar}] {percentage}%{size}",
    stream: process.stderr,
    barsize: 30,
    // Into a pipe or a log, a line now and then shows that a long download is alive.
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    // Otherwise the bar turns wrapping off, and Ctrl-C would leave the terminal so.
    linewrap: true,
  });
  let shown = { title: "", notices: 0 };

  function show({ name, stage, fraction, totalBytes, notices }: ModelProgress) {
    const title = `${STAGE_NAMES[stage]} ${name}`;
    const words = { title, size: totalBytes ? ` of ${prettyBytes(totalBytes)}` : "" };
    if (title === shown.title) return bar.update(fraction, words);
    bar.stop();
    for (const notice of notices.slice(shown.notices)) console.error(notice);
    shown = { title, notices: notices.length };
    bar.start(1, fraction, words);
  }

  try {
    return await loadModel(show);
  } finally {
    bar.stop();
  }
}
