import prettyBytes from "pretty-bytes";
import { loadRoles } from "../model/current.ts";
import { type ModelProgress, STAGE_NAMES } from "../model/local/progress.ts";
import type { Roles } from "../model/roles.ts";
import { progressBar } from "./progress-bar.ts";

/** The chosen model. While it is downloaded or converted, each stage has a bar on standard error. */
export async function loadRolesWithProgress(): Promise<Roles> {
  const bar = progressBar("{title} [{bar}] {percentage}%{size}");
  let shown = { title: "", notices: 0 };

  function show({ name, stage, fraction, totalBytes, notices }: ModelProgress) {
    const title = `${STAGE_NAMES[stage]} ${name}`;
    const words = { title, size: totalBytes ? ` of ${prettyBytes(totalBytes)}` : "" };
    if (title === shown.title && notices.length === shown.notices) return bar.update(fraction, words);
    bar.stop();
    for (const notice of notices.slice(shown.notices)) console.error(notice);
    shown = { title, notices: notices.length };
    bar.start(1, fraction, words);
  }

  try {
    return await loadRoles(show);
  } finally {
    bar.stop();
  }
}
