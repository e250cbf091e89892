import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { shared } from "../shared.ts";
import { publicUrl } from "./address.ts";

export interface Caller {
  /** The network address that limits are counted against. */
  address: string;
  /** Whether the request was made on this machine, and not passed on from elsewhere. */
  local: boolean;
}

const HEADER = "x-practicum-caller";
const LOOPBACK = /^(127(\.\d+){3}|::1|::ffff:127(\.\d+){3})$/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;
const FORWARDING_HEADERS = [
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-proto",
  "x-real-ip",
  "forwarded",
  "via",
];

/** New at each start. It lets an owner who is not at the machine, but can read its console, claim it. */
export const setupCode = () => shared("setup-code", () => randomBytes(18).toString("base64url"));

export function isSetupCode(code = ""): boolean {
  const [given, real] = [Buffer.from(code), Buffer.from(setupCode())];
  return given.length === real.length && timingSafeEqual(given, real);
}

/** Marks a stamp as this process's own, in case Next.js is ever started without the server around it. */
const seal = () => shared("caller-seal", () => randomBytes(18).toString("base64url"));

/** Next.js does not show its actions the socket, so the server writes what it knows into a header. */
export function stampCaller({ headers, socket }: Pick<IncomingMessage, "headers" | "socket">): void {
  const peer = socket.remoteAddress ?? "";
  const onMachine = LOOPBACK.test(peer);
  // Only a proxy on this machine is believed, and only for the hop that it saw itself.
  const forwarded = onMachine
    ? String(headers["x-forwarded-for"] ?? "")
        .split(",")
        .at(-1)
        ?.trim()
    : undefined;
  const url = publicUrl();
  const proxied =
    FORWARDING_HEADERS.some((name) => name in headers) || (url && url.port !== String(socket.localPort));
  // The host is checked because a web page can point its own name at 127.0.0.1.
  const local = onMachine && !proxied && LOOPBACK_HOST.test(headers.host ?? "");
  headers[HEADER] = `${seal()} ${local} ${forwarded || peer}`;
}

export function callerOf(headers: Headers): Caller {
  const [given, local, address = "unknown"] = headers.get(HEADER)?.split(" ") ?? [];
  return given === seal() ? { address, local: local === "true" } : { address: "unknown", local: false };
}
