import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeSignature } from "better-auth/crypto";
import { signIns } from "../lib/db/schema/accounts.ts";
import { withDatabase } from "./accounts.ts";
import type { AppServer } from "./app-server.ts";

interface Manifest {
  node: Record<string, { exportedName: string }>;
}

let manifest: Manifest | undefined;

function actionId(name: string): string {
  const path = join(import.meta.dirname, "../.next/server/server-reference-manifest.json");
  const known: Manifest = manifest ?? JSON.parse(readFileSync(path, "utf8"));
  manifest = known;
  const id = Object.keys(known.node).find((key) => known.node[key]?.exportedName === name);
  if (!id) throw new Error(`The build has no action called ${name}`);
  return id;
}

/** Calls a server action over HTTP, as the page at `path` would. The body is in React's wire format. */
export function callAction(
  app: AppServer,
  call: { path: string; name: string; input: unknown; cookie: string },
) {
  return fetch(app.url + call.path, {
    method: "POST",
    headers: {
      "next-action": actionId(call.name),
      accept: "text/x-component",
      origin: app.url,
      cookie: call.cookie,
    },
    body: JSON.stringify([call.input]),
  });
}

/** The cookie of a sign-in, without the tenth of a second that checking a password takes. */
export async function cookieFor(app: AppServer, userId: string): Promise<string> {
  const secretPath = join(app.dataDir, "auth-secret");
  // The server writes its secret when it is first asked who someone is.
  if (!existsSync(secretPath)) await (await fetch(app.url)).text();
  const token = randomUUID();
  const expiresAt = new Date(Date.now() + 30 * 24 * 3600 * 1000);
  withDatabase(app, (db) => db.insert(signIns).values({ userId, token, expiresAt }).run());
  const signature = await makeSignature(token, readFileSync(secretPath, "utf8"));
  return `practicum.session_token=${encodeURIComponent(`${token}.${signature}`)}`;
}
