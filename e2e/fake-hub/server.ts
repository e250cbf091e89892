/** A model hub on loopback: the two routes that Practicum uses, and the ways in which a download goes wrong. */
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export type Repository = Record<string, Buffer>;

/** `cut` sends 1,000 bytes and ends, `hang` sends them and waits, and a number is an HTTP status. */
type HubFault = "cut" | "hang" | "corrupt" | "ignore-range" | number;

const LARGE = /\.(safetensors|gguf)$/;

function describeFile([path, bytes]: [string, Buffer]) {
  const oid = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
  const lfs = { oid: createHash("sha256").update(bytes).digest("hex") };
  return { type: "file", path, size: bytes.length, oid, ...(LARGE.test(path) && { lfs }) };
}

export async function startFakeHub(repositories: Record<string, Repository>, port = 0) {
  /** Played in order, one for each request for weights. */
  const faults: HubFault[] = [];
  const downloads: { file: string; from: number }[] = [];

  function sendFile(file: string, bytes: Buffer, request: IncomingMessage, response: ServerResponse) {
    const asked = Number(/\d+/.exec(request.headers.range ?? "")?.[0] ?? 0);
    downloads.push({ file, from: asked });
    const fault = LARGE.test(file) ? faults.shift() : undefined;
    if (typeof fault === "number") return response.writeHead(fault).end();
    const from = fault === "ignore-range" ? 0 : asked;
    const body = bytes.subarray(from);
    response.writeHead(from > 0 ? 206 : 200);
    if (fault === "hang") return response.write(body.subarray(0, 1000));
    if (fault === "cut") return response.end(body.subarray(0, 1000));
    return response.end(fault === "corrupt" ? Buffer.from(body).reverse() : body);
  }

  const server = createServer((request, response) => {
    const [, name = "", file] =
      /^(?:\/api\/models)?\/(.+)\/(?:tree|resolve)\/main\/?(.*)$/.exec(request.url ?? "") ?? [];
    const repository = repositories[name];
    if (!repository) return response.writeHead(401).end();
    if (!file) return response.end(JSON.stringify(Object.entries(repository).map(describeFile)));
    const bytes = repository[file];
    return bytes ? sendFile(file, bytes, request, response) : response.writeHead(404).end();
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    faults,
    downloads,
    dropConnections: () => server.closeAllConnections(),
    async close() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
