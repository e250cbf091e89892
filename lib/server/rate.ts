import { RateLimiterMemory } from "rate-limiter-flexible";
import { Problem } from "../problem.ts";
import { shared } from "../shared.ts";
import { callerOf } from "./caller.ts";

/** Far more than a person's tabs ask for, and enough for a whole school to sign in from one address. */
export const REQUESTS_A_MINUTE = 1200;
/** An upload costs by its size, so it counts as one more request for each so many bytes. */
export const BYTES_A_REQUEST = 100_000;

const limiter = () =>
  shared("request-limiter", () => new RateLimiterMemory({ points: REQUESTS_A_MINUTE, duration: 60 }));

/** Counts a request against a person or, if nobody is signed in, against its address. */
export async function countRequest(headers: Headers, userId: string | undefined): Promise<void> {
  const cost = 1 + Math.floor(Number(headers.get("content-length")) / BYTES_A_REQUEST);
  await limiter()
    .consume(userId ?? callerOf(headers).address, cost)
    .catch(() => {
      throw new Problem("rate_limited");
    });
}
