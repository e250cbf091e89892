import { type Failure, toFailure } from "../../problem.ts";
import type { RatingRequest } from "../model.ts";
import { scaleSchema } from "../scale.ts";
import { TIMING, type Timing } from "./deadlines.ts";
import { dialectOf, type Feature } from "./dialect.ts";
import type { Endpoint } from "./endpoint.ts";
import { createEndpointModel } from "./endpoint-model.ts";
import { fetchModelNames } from "./model-names.ts";

/** The models that an endpoint offers, in its own order. Rejects with a `Problem`. */
export function listModels(endpoint: Endpoint): Promise<string[]> {
  // No model has to load for this, and someone is looking at a form.
  return fetchModelNames(endpoint, { timing: { ...TIMING, firstToken: 10_000 } });
}

export type ConnectionResult =
  | {
      ok: true;
      model: string;
      reply: string;
      firstWordMs: number;
      /** The model's rating of a warm line, from 1 (cold) to 5 (warm). */
      rating: number;
      /** What the server would not take, and is now left out of requests. */
      refused: Feature[];
    }
  | { ok: false; step: "reply" | "rating"; failure: Failure };

const WARMTH: RatingRequest<never> = {
  scale: scaleSchema.parse({
    task: "Rate how warm a counsellor's line is.",
    min: 1,
    max: 5,
    questions: [
      {
        ask: "How does it sound?",
        levels: [
          { name: "cold", meaning: "Curt or dismissive.", value: 1 },
          { name: "warm", meaning: "Kind and attentive.", value: 5 },
        ],
      },
    ],
  }),
  subject: "I'm glad you came in. Take all the time you need.",
};

/** Tries both things that a session needs of a model: a spoken reply, and a rating. */
export async function testConnection(endpoint: Endpoint, waits?: Partial<Timing>): Promise<ConnectionResult> {
  const model = createEndpointModel(endpoint, waits);
  const started = performance.now();
  let firstWordMs = 0;
  let step: "reply" | "rating" = "reply";
  try {
    const reply = await model.speak(
      {
        system: "You are meeting a counsellor for the first time. Answer in one short sentence.",
        messages: [{ role: "user", content: "Hello. How was your journey here?" }],
        onText: () => {
          firstWordMs ||= Math.ceil(performance.now() - started);
        },
      },
      { priority: "reply" },
    );
    step = "rating";
    const { value: rating } = await model.rate(WARMTH, { priority: "critic" });
    const { name } = model.info;
    return {
      ok: true,
      model: name,
      reply,
      firstWordMs,
      rating,
      refused: [...dialectOf(endpoint, name).refused],
    };
  } catch (error) {
    return { ok: false, step, failure: toFailure(error) };
  }
}
