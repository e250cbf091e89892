import { on } from "node:events";
import { packagePath } from "../../paths.ts";
import { type Failure, Problem } from "../../problem.ts";
import type { ConversionJob } from "./convert/convert.ts";

export type ConversionNews = { fraction: number } | { failure: Failure };

/** Converts in a thread of its own: the arithmetic would hold up every page for half a minute. */
export async function convertInWorker(
  job: ConversionJob,
  onProgress: (fraction: number) => void,
): Promise<void> {
  // Next's bundler follows an imported `Worker` to its script, which is built separately.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(packagePath("dist", "convert-worker.js"), { workerData: job, execArgv: [] });
  for await (const [message] of on(worker, "message", { close: ["exit"] })) {
    const news: ConversionNews = message;
    if ("failure" in news) throw new Problem(news.failure.code, news.failure.message);
    onProgress(news.fraction);
  }
}
