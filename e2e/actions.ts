import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { makeSignature } from "better-auth/crypto";
import { signIns } from "../lib/db/schema/accounts.ts";
import { type Result, TOO_LARGE } from "../lib/result.ts";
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

/** An action's input in React's wire format, where a file is a part of its own. */
function bodyOf(input: unknown): string | FormData {
  const parts = new FormData();
  const root = JSON.stringify([input], (_, value) => {
    if (!(value instanceof Blob)) return value;
    parts.set("1", value);
    return "$B1";
  });
  if (!parts.has("1")) return root;
  parts.set("0", root);
  return parts;
}

/** Calls a server action over HTTP, as the page at `path` would. */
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
    body: bodyOf(call.input),
  });
}

/** An action's result as soon as it has come. A stream in it has `ended` when the response has. */
async function resultOf(response: Response): Promise<Result<unknown> & { ended: Promise<unknown> }> {
  if (response.status === 413) return { ok: false, failure: TOO_LARGE, ended: response.text() };
  if (!response.ok) throw new Error(`Status ${response.status}: ${await response.text()}`);
  return new Promise((resolve, reject) => {
    let body = "";
    const read = async () => {
      for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        body += text;
        const row = /\b[\da-f]+:(\{"ok":.*)\n/.exec(body)?.[1];
        if (row) resolve({ ...JSON.parse(row), ended });
      }
      reject(new Error(`The action gave no result: ${body}`));
    };
    const ended = read();
    ended.catch(reject);
  });
}

/** A way to call actions as this person. */
export async function callerAs(app: AppServer, userId: string) {
  const cookie = await cookieFor(app, userId);
  return async (path: string, name: string, input: unknown) =>
    resultOf(await callAction(app, { path, name, input, cookie }));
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
