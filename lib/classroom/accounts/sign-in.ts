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

/** Says whether a call that checks a password passed. better-auth limits only its own HTTP routes, not such calls. */
export async function tryPassword(
  email: string,
  headers: Headers,
  check: () => Promise<unknown>,
): Promise<boolean> {
  const { address } = callerOf(headers);
  const { pair, account, address: byAddress } = limiters();
  const counters = [
    { limiter: pair, key: `${address} ${email}` },
    { limiter: byAddress, key: address },
    { limiter: account, key: email },
  ];
  for (const { limiter, key } of counters) {
    await limiter.consume(key).catch(() => {
      throw new Problem("rate_limited", "Too many wrong passwords. Wait five minutes and try again.");
    });
  }
  const forgive = () => Promise.all(counters.map(({ limiter, key }) => limiter.reward(key)));
  try {
    await check();
  } catch (error) {
    if (isAPIError(error) && error.statusCode < 500) return false;
    // The server's own trouble, such as a full disk, must not lock anyone out.
    await forgive();
    throw error;
  }
  await forgive();
  return true;
}

export async function signIn(body: { email: string; password: string }, headers: Headers): Promise<void> {
  if (await tryPassword(body.email, headers, () => auth().api.signInEmail({ body, headers }))) return;
  throw new Problem("signed_out", "That email and password do not match an account.");
}

/** Someone who has just set a password by a link need not wait out the wrong ones that led them to it. */
export async function forgiveTries(email: string, headers: Headers): Promise<void> {
  const { pair, account } = limiters();
  await Promise.all([pair.delete(`${callerOf(headers).address} ${email}`), account.delete(email)]);
}

export async function signOut(headers: Headers): Promise<void> {
  await auth().api.signOut({ headers });
}
