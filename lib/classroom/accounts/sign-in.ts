import { isAPIError } from "better-auth/api";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Problem } from "../../problem.ts";
import { callerOf } from "../../server/caller.ts";
import { shared } from "../../shared.ts";
import { auth } from "./auth.ts";

/**
 * Wrong passwords allowed in five minutes. A classroom shares one address, so that limit is wide; and the
 * tight one is per address too, so that a stranger elsewhere cannot cheaply lock someone out.
 */
const TRIES = { pair: 5, account: 30, address: 100 };

const limiters = () =>
  shared("sign-in-limiters", () => {
    const limiter = (points: number) => new RateLimiterMemory({ points, duration: 300 });
    return { pair: limiter(TRIES.pair), account: limiter(TRIES.account), address: limiter(TRIES.address) };
  });

/** better-auth limits only its own HTTP routes, not calls from server actions. */
export async function signIn(
  body: { email: string; password: string },
  headers: Headers,
  refusal = "That email and password do not match an account.",
): Promise<void> {
  const { address } = callerOf(headers);
  const { pair, account, address: byAddress } = limiters();
  const counters = [
    { limiter: pair, key: `${address} ${body.email}` },
    { limiter: byAddress, key: address },
    { limiter: account, key: body.email },
  ];
  for (const { limiter, key } of counters) {
    await limiter.consume(key).catch(() => {
      throw new Problem("rate_limited", "Too many wrong passwords. Wait five minutes and try again.");
    });
  }
  try {
    await auth().api.signInEmail({ body, headers });
  } catch (error) {
    if (!isAPIError(error)) throw error;
    throw new Problem("signed_out", refusal);
  }
  await Promise.all(counters.map(({ limiter, key }) => limiter.reward(key)));
}

/** Someone who has just set a password by a link need not wait out the wrong ones that led them to it. */
export async function forgiveTries(email: string, headers: Headers): Promise<void> {
  const { pair, account } = limiters();
  await Promise.all([pair.delete(`${callerOf(headers).address} ${email}`), account.delete(email)]);
}

export async function signOut(headers: Headers): Promise<void> {
  await auth().api.signOut({ headers });
}
