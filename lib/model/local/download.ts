import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import pRetry from "p-retry";
import { isProblem, Problem } from "../../problem.ts";
import { downloadFailed, type HubFile, hubProblem } from "./hub.ts";
import type { Step, Watch } from "./progress.ts";

const STALL_MS = 30_000;
const BROKEN = "The download broke off. Check the network, then try again: it goes on from where it stopped.";

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
const pathOf = (folder: string, file: HubFile) => join(folder, file.name);
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export const bytesIn = (files: HubFile[]): number => sum(files.map((file) => file.size));

/** How much of these files earlier tries have left in the folder. */
export const bytesFetched = (folder: string, files: HubFile[]): number =>
  sum(files.map((file) => sizeOf(pathOf(folder, file))));

/**
 * Downloads files into a folder, going on from what is there, and checks them against the hub's hashes.
 * The runtime's own downloader would retry a lost network in silence for twelve minutes, and checks nothing.
 */
export async function download(files: HubFile[], folder: string, { onProgress, signal }: Watch<Step>) {
  const totalBytes = bytesIn(files);
  let done = 0;
  for (const file of files) {
    const report = (bytes: number) =>
      onProgress?.({ stage: "downloading", fraction: (done + bytes) / totalBytes, totalBytes });
    await fetchWithRetries(file, pathOf(folder, file), { onProgress: report, signal });
    done += file.size;
  }
  let checked = 0;
  for (const file of files) {
    await check(file, pathOf(folder, file), (bytes) => {
      checked += bytes;
      onProgress?.({ stage: "checking", fraction: checked / totalBytes });
    });
  }
}

async function fetchWithRetries(file: HubFile, path: string, watch: Watch<number>) {
  let most = sizeOf(path);
  await pRetry(() => fetchRest(file, path, watch), {
    retries: 3,
    minTimeout: 250,
    signal: watch.signal,
    shouldRetry: ({ error }) => isProblem(error) && error.code === "model_download",
    // A poor line may break many times in gigabytes. Only tries that get no further count.
    shouldConsumeRetry() {
      const before = most;
      most = Math.max(most, sizeOf(path));
      return most === before;
    },
  }).catch((error) => {
    throw watch.signal?.aborted ? new Problem("stopped", "The download was stopped.") : error;
  });
}

async function fetchRest(file: HubFile, path: string, { onProgress, signal }: Watch<number>) {
  const out = await open(path, "a");
  const connection = new AbortController();
  const stall = setTimeout(() => connection.abort(), STALL_MS);
  const broken = () => Promise.reject(downloadFailed(BROKEN));
  try {
    let bytes = sizeOf(path);
    if (bytes >= file.size) return;
    const response = await fetch(file.url, {
      headers: bytes > 0 ? { range: `bytes=${bytes}-` } : {},
      signal: AbortSignal.any(signal ? [connection.signal, signal] : [connection.signal]),
    }).catch(broken);
    if (!response.ok || !response.body) throw hubProblem(file.repository, response.status);
    // A server may ignore the range and send the whole file.
    if (response.status !== 206) bytes = 0;
    await out.truncate(bytes);

    const reader = response.body.getReader();
    while (bytes < file.size) {
      const { value } = await reader.read().catch(broken);
      if (!value) return await broken();
      await out.appendFile(value);
      stall.refresh();
      bytes += value.length;
      onProgress?.(Math.min(bytes, file.size));
    }
  } finally {
    clearTimeout(stall);
    connection.abort();
    await out.close();
  }
}

async function check({ name, size, digest }: HubFile, path: string, onRead: (bytes: number) => void) {
  const hash = digest.kind === "git" ? createHash("sha1").update(`blob ${size}\0`) : createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    hash.update(chunk);
    onRead(chunk.length);
  }
  if (hash.digest("hex") === digest.hex) return;
  await rm(path);
  throw downloadFailed(`${name} arrived damaged and was deleted. Try again.`);
}
