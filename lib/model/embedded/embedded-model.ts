import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { isProblem, Problem, toFailure } from "../../problem.ts";
import { shared } from "../../shared.ts";
import type { LocalModel } from "../local/local-model.ts";
import { provisionEmbedder } from "../local/provision.ts";
import type { Call, Model, Note, Prompt, RatingRequest } from "../model.ts";
import { answer } from "./answer.ts";
import { embed } from "./embedding.ts";
import { encoderFor, needsLikeness } from "./likeness.ts";
import { notesAhead, writeNotes } from "./notes.ts";
import { historyTokens } from "./prompt-text.ts";
import { WorkQueue } from "./queue.ts";
import { questionAhead, readLevels } from "./rating.ts";
import { Reader } from "./reader.ts";
import { CONTEXT_TOKENS, type Runtime, runtimeFor } from "./runtime.ts";
import type { Text } from "./sequence-pool.ts";
import { speak } from "./speech.ts";
import { verdictOf } from "./verdict.ts";

/** With more than this waiting to be read ahead, the model is too busy for it to help. */
const MAX_AHEAD = 16;

const queue = () => shared("embedded-queue", () => new WorkQueue());

function asProblem(error: unknown): never {
  if (isProblem(error)) throw error;
  const { code } = toFailure(error);
  throw code === "storage"
    ? new Problem(code)
    : new Problem(
        "model_failed",
        "The embedded model failed. The machine may be short of memory. Try again.",
      );
}

function textsAhead(runtime: Runtime, request: Prompt | RatingRequest): Text[] {
  if ("scale" in request) {
    const questions = request.scale.questions
      .filter((question) => !needsLikeness(runtime, question))
      .map((question) => questionAhead(runtime, request, question));
    return request.notes ? [...questions, notesAhead(runtime, request)] : questions;
  }
  const tokens = historyTokens(runtime, request);
  return [{ tokens, keep: tokens.length }];
}

/** A GGUF model run in this process. Nothing is loaded until it is first asked for something. */
export function createEmbeddedModel({ name, path, languages }: LocalModel): Model {
  function run<Result>(call: Call, work: (reader: Reader) => Promise<Result>): Promise<Result> {
    return queue()
      .run(call, async (giveWay) => {
        const reader = new Reader(await runtimeFor(path), giveWay);
        return work(reader).finally(() => call.onUsage?.(reader.usage));
      })
      .catch(asProblem);
  }

  /** Reads for as long as other work keeps the process alive anyway. Resolves with whether more is left. */
  function readOn(request: Prompt | RatingRequest): Promise<boolean> {
    return queue().run({ priority: "ahead" }, async (giveWay) => {
      const reader = new Reader(await runtimeFor(path), giveWay);
      for (const text of textsAhead(reader.runtime, request)) {
        while (await reader.readSlice(text)) if (queue().size === 1) return true;
      }
      return false;
    });
  }

  return {
    info: { adapter: "embedded", name, contextTokens: CONTEXT_TOKENS, ...(languages && { languages }) },

    speak: (request, call) => run(call, (reader) => speak(reader, request)),

    answer: (request, call) => run(call, (reader) => answer(reader, request)),

    async rate<Name extends string>(request: RatingRequest<Name>, call: Call) {
      const encoder = await encoderFor(request.scale);
      return run(call, async (reader) => {
        const readings = await readLevels(reader, request, { live: call.priority !== "background", encoder });
        const { value, labels, findings } = verdictOf(request.scale, readings);
        const asked = Object.entries<Note>(request.notes ?? {});
        const [now, late] = [asked.filter(([, note]) => !note.late), asked.filter(([, note]) => note.late)];
        const notes = (await writeNotes(reader, request, findings, now)) as Record<Name, string>;

        async function withLateNotes() {
          if (late.length === 0) return notes;
          // A turn is stored with its notes, so those of a reply must not wait for a whole debrief.
          const priority = call.priority === "reply" ? "critic" : "background";
          const later: Call = { ...call, priority, onQueue: undefined };
          return { ...notes, ...(await run(later, (next) => writeNotes(next, request, findings, late))) };
        }
        let all: Promise<Record<Name, string>> | undefined;
        return { value, labels, notes, allNotes: () => (all ??= withLateNotes()) };
      });
    },

    async embed(texts, call) {
      const embedder = await provisionEmbedder();
      const usage = { prompt: 0, cached: 0, output: 0 };
      return queue()
        .run(call, (giveWay) => embed(embedder.path, texts, giveWay, usage))
        .catch(asProblem)
        .finally(() => call.onUsage?.(usage));
    },

    readAhead(request) {
      if ("scale" in request) void encoderFor(request.scale);
      const inOrder = shared("embedded-ahead", () => pLimit(1));
      if (inOrder.pendingCount >= MAX_AHEAD) return;
      inOrder(async () => {
        // A timer that does not hold the process open: a command that is done must not read on for nobody.
        do await setTimeout(0, undefined, { ref: false });
        while (await readOn(request));
      }).catch(() => {
        // Whatever went wrong will go wrong again for the real call, which has someone to tell.
      });
    },
  };
}
