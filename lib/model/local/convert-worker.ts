import { parentPort, workerData } from "node:worker_threads";
import { toFailure } from "../../problem.ts";
import type { ConversionJob, ConversionNews } from "./conversion.ts";
import { convertFolder } from "./convert/convert.ts";

const { folder, target }: ConversionJob = workerData;
const tell = (news: ConversionNews) => parentPort?.postMessage(news);

try {
  await convertFolder(folder, target, (fraction) => tell({ fraction }));
} catch (error) {
  tell({ failure: toFailure(error) });
}
