import { mkdir, rename, rm, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import prettyBytes from "pretty-bytes";
import { lock } from "proper-lockfile";
import { isProblem, Problem } from "../../problem.ts";
import { convertInWorker } from "./conversion.ts";
import { type ConversionJob, checkConvertible, type Purpose } from "./convert/convert.ts";
import { bytesFetched, bytesIn, download } from "./download.ts";
import { filesToFetch, listFiles } from "./hub.ts";
import type { Step, Watch } from "./progress.ts";
import { type HubName, isOnMachine, type Source } from "./source.ts";

/** A converted chat model is about a third of its 16-bit source, and for a while both are on the disk. */
const ROOM_TO_CONVERT = 1.35;

/** Downloads and converts a model as needed, so that its file is on this machine. */
export async function install(source: Source, purpose: Purpose, watch: Watch<Step>): Promise<void> {
  const target = source.model.path;
  await mkdir(dirname(target), { recursive: true });
  const release = await takeTurn(target, watch);
  try {
    if (isOnMachine(source)) return;
    if (source.kind === "hub") await installFromHub(source.hub, purpose, target, watch);
    else await convert({ folder: source.id, purpose, target }, watch);
  } finally {
    // Releasing fails only for a lock that was already lost.
    await release().catch(() => {});
  }
}

/** The server and the command line share the data folder, and must not write one file together. */
async function takeTurn(target: string, { onProgress, signal }: Watch<Step>) {
  while (!signal?.aborted) {
    try {
      // A laptop that sleeps loses its lock. Going on is safe, since a download is checked at its end.
      return await lock(target, { realpath: false, onCompromised: () => {} });
    } catch (error) {
      if (!(error instanceof Error && "code" in error && error.code === "ELOCKED")) throw error;
      onProgress?.({ stage: "waiting", fraction: 0 });
      await sleep(250);
    }
  }
  throw new Problem("stopped", "The download was stopped.");
}

async function installFromHub(hub: HubName, purpose: Purpose, target: string, watch: Watch<Step>) {
  watch.onProgress?.({ stage: "downloading", fraction: 0 });
  const wanted = filesToFetch(hub, await listFiles(hub.repository));
  const folder = `${target}.download`;
  const discard = () => rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  try {
    if ("gguf" in wanted) {
      await requireRoom(folder, wanted.gguf.size - bytesFetched(folder, [wanted.gguf]));
      await download([wanted.gguf], folder, watch);
      await rename(join(folder, wanted.gguf.name), target);
    } else {
      await download(wanted.settings, folder, { signal: watch.signal });
      checkConvertible(folder, purpose);
      await requireRoom(
        folder,
        bytesIn(wanted.weights) * ROOM_TO_CONVERT - bytesFetched(folder, wanted.weights),
      );
      await download(wanted.weights, folder, watch);
      await convert({ folder, purpose, target }, watch);
    }
  } catch (error) {
    // After any other failure, what has arrived is kept for the next try.
    if (isProblem(error) && error.code === "invalid_input") await discard();
    throw error;
  }
  await discard();
}

function convert(job: ConversionJob, { onProgress }: Watch<Step>) {
  onProgress?.({ stage: "converting", fraction: 0 });
  return convertInWorker(job, (fraction) => onProgress?.({ stage: "converting", fraction }));
}

async function requireRoom(folder: string, bytes: number) {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize >= bytes) return;
  const sizes = `${prettyBytes(bytes)} of disk, and ${prettyBytes(bavail * bsize)} is free`;
  throw new Problem(
    "storage",
    `This model needs ${sizes}. Make room, or point PRACTICUM_DATA_DIR at another disk.`,
  );
}
