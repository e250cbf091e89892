import { FAULTS, type FaultName } from "./faults.ts";
import type { ChatRequest } from "./wire.ts";

export type Markers = ReturnType<typeof readMarkers>;

const valuesOf = (name: string, text: string) =>
  Array.from(text.matchAll(new RegExp(`\\[\\[${name}=(.*?)\\]\\]`, "gs")), ([, value = ""]) => value);

/** How a request asks to be answered. The markers are listed at the head of server.ts. */
export function readMarkers({ messages }: ChatRequest, kind: "speech" | "json" | "reading") {
  const message = messages.findLast(({ role }) => role === "user")?.content ?? "";
  const last = message.slice(Math.max(0, message.lastIndexOf("<subject>")));
  const numbers = messages.flatMap(({ content }) => valuesOf("n", content)).filter((n) => /^-?\d+$/.test(n));
  const fault = valuesOf(`(?:${kind}-)?fault`, last).at(-1);
  return {
    n: Number(numbers.at(-1) ?? 3),
    say: valuesOf("say", last).at(-1),
    picks: valuesOf("pick", last),
    slow: last.includes("[[slow]]"),
    fault: fault === undefined ? undefined : { ...readFault(fault), key: `${fault} ${kind} ${message}` },
  };
}

function readFault(marker: string) {
  const [name = "", times = "Infinity"] = marker.split(":");
  if (!Object.hasOwn(FAULTS, name)) throw new Error(`The fake model has no fault named ${name}`);
  return { name: name as FaultName, times: Number(times) };
}
