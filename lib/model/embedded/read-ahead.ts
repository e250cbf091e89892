import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { shared } from "../../shared.ts";
import type { Prompt, RatingRequest } from "../model.ts";
import { encoderFor, needsLikeness } from "./likeness.ts";
import { notesAhead } from "./notes.ts";
import { historyTokens } from "./prompt-text.ts";
import { workQueue } from "./queue.ts";
import { questionAhead } from "./rating.ts";
import { Reader } from "./reader.ts";
import { type Runtime, runtimeFor } from "./runtime.ts";
import type { Text } from "./sequence-pool.ts";

/** With more than this waiting to be read ahead, the model is too busy for it to help. */
const MAX_WAITING = 16;

const inOrder = () => shared("embedded-ahead", () => pLimit(1));

type Texts = (runtime: Runtime) => Text[];

/** Reads for as long as other work keeps the process alive anyway. Resolves with whether more is left. */
function readOn(path: string, texts: Texts): Promise<boolean> {
  return workQueue().run({ priority: "ahead" }, async (giveWay) => {
    const reader = new Reader(await runtimeFor(path), giveWay);
    for (const text of texts(reader.runtime)) {
      while (await reader.readSlice(text)) if (workQueue().size === 1) return true;
    }
    return false;
  });
}

async function readSoon(path: string, texts: Texts): Promise<void> {
  if (inOrder().pendingCount >= MAX_WAITING) return;
  await inOrder()(async () => {
    // A timer that does not hold the process open: a command that is done must not read on for nobody.
    do await setTimeout(0, undefined, { ref: false });
    while (await readOn(path, texts));
  }).catch(() => {
    // Whatever went wrong will go wrong again for the real call, which has someone to tell.
  });
}

/** Reads what is known of a coming request. The form for its notes waits until other requests have been read. */
export async function readAhead(path: string, request: Prompt | RatingRequest): Promise<void> {
  const begun = ("scale" in request ? request.subject : request.messages.at(-1)?.content) ?? "";
  // More of the line will follow, so there is no point in letting its beginnings pile up.
  if (begun && inOrder().pendingCount > 1) return;
  if (!("scale" in request)) {
    return readSoon(path, (runtime) => [
      { tokens: historyTokens(runtime, request, begun), keep: historyTokens(runtime, request).length },
    ]);
  }
  void encoderFor(request.scale);
  await readSoon(path, (runtime) =>
    request.scale.questions
      .filter((question) => !needsLikeness(runtime, question))
      .map((question) => questionAhead(runtime, request, question)),
  );
  if (request.notes && !begun) await readSoon(path, (runtime) => [notesAhead(runtime, request)]);
}
