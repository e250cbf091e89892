// A program that uses the built library, and prints the seconds to the first word of each reply.
import { setTimeout as sleep } from "node:timers/promises";
import type { Play } from "./doors.ts";

const { getClient }: typeof import("../lib/index.ts") = await import(import.meta.resolve("../dist/index.js"));
const play: Play = JSON.parse(process.argv[2] ?? "");
const client = await getClient({ agentName: play.agentName, case: play.case, presetLevel: "normal" });

for (const line of play.lines) {
  await sleep(play.pauseMs);
  const sent = performance.now();
  let first: number | undefined;
  await client.generateResponse(line, { onText: () => (first ??= performance.now()) });
  console.log(((first ?? Number.NaN) - sent) / 1000);
}
