import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { shared } from "../../shared.ts";
import type { Model, Prompt } from "../model.ts";
import { namedReading } from "../named-reading.ts";
import { calibrationFor, transcriptAhead } from "./calibration.ts";
import { encoderFor } from "./likeness.ts";
import { historyTokens } from "./prompt-text.ts";
import { workQueue } from "./queue.ts";
import { Reader } from "./reader.ts";
import { type Runtime, runtimeFor } from "./runtime.ts";
import type { Text } from "./sequence-pool.ts";

/** With more than this waiting to be read ahead, the model is too busy for it to help. */
const MAX_WAITING = 16;

const inOrder = () => shared("embedded-ahead", () => pLimit(1));

type TextFor = (runtime: Runtime) => Text;

/** Reads for as long as other work keeps the process alive anyway. Resolves with whether more is left. */
function readOn(path: string, textFor: TextFor): Promise<boolean> {
  return workQueue().run({ priority: "ahead" }, async (giveWay) => {
    const reader = new Reader(await runtimeFor(path), giveWay);
    const text = textFor(reader.runtime);
    while (await reader.readSlice(text)) if (workQueue().size === 1) return true;
    return false;
  });
}

async function readSoon(path: string, begun: string, textFor: TextFor): Promise<void> {
  // More of a line that is begun will follow, so there is no point in letting its beginnings pile up.
  if (inOrder().pendingCount >= (begun ? 2 : MAX_WAITING)) return;
  await inOrder()(async () => {
    // A timer that does not hold the process open: a command that is done must not read on for nobody.
    do await setTimeout(0, undefined, { ref: false });
    while (await readOn(path, textFor));
  }).catch(() => {
    // Whatever went wrong will go wrong again for the real call, which has someone to tell.
  });
}

function chatAhead(runtime: Runtime, prompt: Prompt, begun: string): Text {
  return { tokens: historyTokens(runtime, prompt, begun), keep: historyTokens(runtime, prompt).length };
}

/** Reads what is known of a coming request. */
export async function readAhead(path: string, request: Parameters<Model["readAhead"]>[0]): Promise<void> {
  if ("scale" in request) return void encoderFor(request.scale);
  if ("questionnaire" in request) {
    return readSoon(path, request.line, (runtime) => {
      const calibration = calibrationFor(runtime.parameters, request);
      return calibration
        ? transcriptAhead(runtime, calibration.prompt, request)
        : chatAhead(runtime, namedReading(request), "");
    });
  }
  const prompt = request.appendOnly?.() ?? request;
  const begun = prompt.messages.at(-1)?.content ?? "";
  return readSoon(path, begun, (runtime) => chatAhead(runtime, prompt, begun));
}
