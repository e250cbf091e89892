import { hasOwner } from "../classroom/accounts/owner.ts";
import { requireWritable } from "../db/connection.ts";
import { dataPath } from "../paths.ts";
import { publicUrl } from "../server/address.ts";
import { setupCode } from "../server/caller.ts";
import { listen } from "../server/http.ts";
import { lockDataFolder } from "../server/lock.ts";
import { startBackgroundWork } from "./background.ts";

export async function serve(options: { host: string; port: number; dev?: boolean }): Promise<void> {
  const url = publicUrl();
  lockDataFolder();
  requireWritable();
  const claimed = hasOwner();
  const port = await listen({ ...options, dev: options.dev ?? false });

  startBackgroundWork();

  const anyAddress = options.host === "0.0.0.0" || options.host === "::";
  const host = anyAddress ? "127.0.0.1" : options.host.includes(":") ? `[${options.host}]` : options.host;
  const origin = url?.origin ?? `http://${host}:${port}`;
  console.log(`Practicum is ready at ${origin}`);
  console.error(`Its data is in ${dataPath()}`);
  if (!claimed && (url || options.host !== "127.0.0.1")) {
    console.error(`To become its owner, open ${origin}/welcome?code=${setupCode()}`);
  }
}
