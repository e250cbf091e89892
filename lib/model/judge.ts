import { existsSync, readFileSync, rmSync } from "node:fs";
import { writeFileSync } from "atomically";
import { dataPath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { type Endpoint, endpointSchema } from "./endpoint/endpoint.ts";

const judgeFile = () => dataPath("judge.json");

/** The endpoint that the owner has given the critics and the debrief, if any. It may hold a key. */
export function storedJudge(): Endpoint | undefined {
  if (!existsSync(judgeFile())) return undefined;
  try {
    return endpointSchema.parse(JSON.parse(readFileSync(judgeFile(), "utf8")));
  } catch {
    // The parser's own message may quote the key.
    throw new Problem(
      "model_not_ready",
      "judge.json in the data folder cannot be read. The owner can delete it.",
    );
  }
}

export function storeJudge(endpoint: Endpoint | undefined): void {
  if (endpoint) writeFileSync(judgeFile(), `${JSON.stringify(endpoint, null, 2)}\n`, { mode: 0o600 });
  else rmSync(judgeFile(), { force: true });
}
