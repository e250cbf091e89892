import { isProblem, Problem, toFailure } from "../../problem.ts";
import { ratingFrom } from "../levels/rating.ts";
import type { LocalModel } from "../local/local-model.ts";
import { provisionEmbedder } from "../local/provision.ts";
import type { Call, Model } from "../model.ts";
import { answer } from "./answer.ts";
import { embed } from "./embedding.ts";
import { encoderFor } from "./likeness.ts";
import { writeNotes } from "./notes.ts";
import { workQueue } from "./queue.ts";
import { readLevels } from "./rating.ts";
import { readAhead } from "./read-ahead.ts";
import { Reader } from "./reader.ts";
import { CONTEXT_TOKENS, runtimeFor } from "./runtime.ts";
import { speak } from "./speech.ts";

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

/** A GGUF model run in this process. Nothing is loaded until it is first asked for something. */
export function createEmbeddedModel({ name, path, languages }: LocalModel): Model {
  function run<Result>(call: Call, work: (reader: Reader) => Promise<Result>): Promise<Result> {
    return workQueue()
      .run(call, async (giveWay) => {
        const reader = new Reader(await runtimeFor(path), giveWay);
        return work(reader).finally(() => call.onUsage?.(reader.usage));
      })
      .catch(asProblem);
  }

  return {
    info: { adapter: "embedded", name, contextTokens: CONTEXT_TOKENS, ...(languages && { languages }) },

    speak: (request, call) => run(call, (reader) => speak(reader, request)),

    answer: (request, call) => run(call, (reader) => answer(reader, request)),

    async rate(request, call) {
      const how = { live: call.priority !== "background", encoder: await encoderFor(request.scale) };
      const readings = await run(call, (reader) => readLevels(reader, request, how));
      return ratingFrom(request, readings, call, (findings, notes, later) =>
        run(later, (reader) => writeNotes(reader, request, findings, notes)),
      );
    },

    async embed(texts, call) {
      const embedder = await provisionEmbedder();
      const usage = { prompt: 0, cached: 0, output: 0 };
      return workQueue()
        .run(call, (giveWay) => embed(embedder.path, texts, giveWay, usage))
        .catch(asProblem)
        .finally(() => call.onUsage?.(usage));
    },

    readAhead: (request) => void readAhead(path, request),
  };
}
