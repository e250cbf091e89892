import { parentPort, workerData } from "node:worker_threads";
import { toFailure } from "../../problem.ts";
import type { ConversionNews } from "./conversion.ts";
import { type ConversionJob, convertFolder } from "./convert/convert.ts";

const job: ConversionJob = workerData;
const tell = (news: ConversionNews) => parentPort?.postMessage(news);

try {
  await convertFolder(job, (fraction) => tell({ fraction }));
} catch (error) {
  tell({ failure: toFailure(error) });
}
