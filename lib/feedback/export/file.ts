import type { Session } from "../../sessions/store.ts";
import { markdownOf } from "./markdown.ts";
import { recordOf } from "./record.ts";

/** A session as a file. Without `answers` it holds the dialogue alone. */
export function exportSession(
  session: Session,
  options: { format: "markdown" | "json"; answers: boolean },
): File {
  const record = recordOf(session, options.answers);
  const name = `${session.clientName} ${record.startedAt.slice(0, 10)}`.replace(/[^\p{L}\p{N}]+/gu, "-");
  return options.format === "json"
    ? new File([`${JSON.stringify(record, null, 2)}\n`], `${name}.json`, { type: "application/json" })
    : new File([markdownOf(record)], `${name}.md`, { type: "text/markdown; charset=utf-8" });
}
