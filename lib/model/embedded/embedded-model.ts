import { isProblem, Problem, toFailure } from "../../problem.ts";
import { answerFromEstimate } from "../levels/answer.ts";
import { type LevelReader, rateByLevels } from "../levels/rating.ts";
import type { LocalModel } from "../local/local-model.ts";
import { provisionEmbedder } from "../local/provision.ts";
import type { Call, Model } from "../model.ts";
import { asAnswers, namedReading } from "../named-reading.ts";
import { directed } from "../prompt-parts.ts";
import { answer } from "./answer.ts";
import { calibrationFor, readCalibrated } from "./calibration.ts";
import { embed } from "./embedding.ts";
import { encoderFor, likeness } from "./likeness.ts";
import { writeNotes } from "./notes.ts";
import { workQueue } from "./queue.ts";
import { nameProbabilities } from "./rating.ts";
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
    info: { name, languages, contextTokens: CONTEXT_TOKENS, callsAtOnce: 1, secondsACall: 6, billed: false },

    async speak(request, call) {
      const prompt = await directed(request);
      return run(call, (reader) => speak(reader, { ...prompt, onText: request.onText }));
    },

    answer: (request, call) =>
      answerFromEstimate(request, (asked, how) => run(how, (reader) => answer(reader, asked)), call),

    read: (request, call) =>
      run(call, async (reader) => {
        const calibration = calibrationFor(reader.runtime.parameters, request);
        return calibration
          ? readCalibrated(reader, calibration, request)
          : asAnswers(await answer(reader, namedReading(request)));
      }),

    async rate(request, call) {
      const encoder = await encoderFor(request.scale);
      const levelReader: LevelReader = {
        probabilities: (question, how) =>
          run(how, (reader) =>
            encoder && question.byLikeness
              ? likeness(reader, encoder, request.subject, question)
              : nameProbabilities(reader, request, question),
          ),
        writeNotes: (form, how) => run(how, (reader) => writeNotes(reader, form)),
      };
      return rateByLevels(request, levelReader, call);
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
