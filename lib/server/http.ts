import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import next from "next";
import { packagePath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { TOO_LARGE } from "../result.ts";
import { stampCaller } from "./caller.ts";
import { secure } from "./security-headers.ts";

/** next.config.mjs holds a body of unstated length to the same, but only once it has read that much. */
const MAX_REQUEST_BYTES = 6 * 2 ** 20;

const LISTEN_ERRORS: Record<string, string> = {
  EADDRINUSE: "is taken. Choose another with --port",
  EACCES: "needs more rights than this user has. Choose another with --port",
  EADDRNOTAVAIL: "is not on this machine. Check --host",
  ENOTFOUND: "is not on this machine. Check --host",
};

/** Serves the app, and resolves with its port once it can answer. */
export async function listen({
  host,
  port,
  dev,
}: {
  host: string;
  port: number;
  dev: boolean;
}): Promise<number> {
  process.env.NEXT_TELEMETRY_DISABLED = "1";
  const server = createServer().listen(port, host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = LISTEN_ERRORS[error.code ?? ""];
    throw cause ? new Problem("invalid_input", `${host}:${port} ${cause}.`) : error;
  });
  const bound = (server.address() as AddressInfo).port;

  const app = next({ dir: packagePath(), dev, hostname: host, port: bound, httpServer: server });
  const ready = app.prepare().then(() => app.getRequestHandler());
  server.on("request", async (request, response) => {
    stampCaller(request);
    secure(request, response, { dev });
    if (Number(request.headers["content-length"]) > MAX_REQUEST_BYTES) {
      response.writeHead(413, { "Content-Type": "text/plain" }).end(TOO_LARGE.message);
      return;
    }
    // An action's answer is a stream of small pieces, and gzipping each took a quarter of a turn's work.
    if (request.method === "POST") delete request.headers["accept-encoding"];
    await (await ready)(request, response);
  });
  await ready;
  return bound;
}
