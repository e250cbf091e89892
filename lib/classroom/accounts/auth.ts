import { randomBytes } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { writeFileSync } from "atomically";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { betterAuth } from "better-auth/minimal";
import { nextCookies } from "better-auth/next-js";
import { db } from "../../db/connection.ts";
import { credentials, signIns, users, verifications } from "../../db/schema/accounts.ts";
import { dataPath } from "../../paths.ts";
import { publicUrl } from "../../server/address.ts";

const DAY = 24 * 60 * 60;

function secret(): string {
  const path = dataPath("auth-secret");
  // Written whole or not at all: better-auth would take an empty secret as a wish for its public default.
  if (!statSync(path, { throwIfNoEntry: false })?.size)
    writeFileSync(path, randomBytes(32).toString("base64url"), { mode: 0o600 });
  return readFileSync(path, "utf8");
}

function createAuth() {
  return betterAuth({
    database: drizzleAdapter(db(), {
      provider: "sqlite",
      schema: { user: users, session: signIns, account: credentials, verification: verifications },
    }),
    secret: secret(),
    // The scheme decides whether cookies are marked Secure, which a browser on a plain LAN would drop.
    baseURL: publicUrl()?.origin ?? "http://127.0.0.1",
    emailAndPassword: { enabled: true, disableSignUp: true },
    user: { additionalFields: { role: { type: ["owner", "instructor", "trainee"], input: false } } },
    session: { expiresIn: 30 * DAY },
    advanced: { cookiePrefix: "practicum" },
    logger: { disabled: true },
    plugins: [nextCookies()],
  });
}

let instance: ReturnType<typeof createAuth> | undefined;

/** better-auth, for server actions only. Its HTTP routes are not mounted, so they are no way in. */
export function auth() {
  instance ??= createAuth();
  return instance;
}
