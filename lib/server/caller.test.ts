import { afterEach, expect, test, vi } from "vitest";
import { callerOf, isSetupCode, setupCode, stampCaller } from "./caller.ts";

afterEach(() => vi.unstubAllEnvs());

function caller(remoteAddress, given = {}) {
  const headers = { host: "127.0.0.1:3000", ...given };
  stampCaller({ headers, socket: { remoteAddress, localPort: 3000 } });
  return callerOf(new Headers(headers));
}

test.each([
  ["a browser on the machine", "127.0.0.1", {}, true],
  ["the same over IPv6", "::1", { host: "localhost:3000" }, true],
  ["another machine that claims a loopback host", "192.0.2.7", {}, false],
  ["another machine that claims to be forwarded", "192.0.2.7", { "x-forwarded-for": "127.0.0.1" }, false],
  ["another machine that stamps itself", "192.0.2.7", { "x-practicum-caller": "x true 127.0.0.1" }, false],
  ["a proxy on the machine", "127.0.0.1", { "x-forwarded-for": "192.0.2.7" }, false],
  ["a web page whose name points at the machine", "127.0.0.1", { host: "example.org:3000" }, false],
])("%s: local is as expected", (_name, address, headers, local) => {
  expect(caller(address, headers).local).toBe(local);
});

test("nobody is local behind a proxy that adds no header", () => {
  vi.stubEnv("PRACTICUM_URL", "https://example.org");
  expect(caller("127.0.0.1").local).toBe(false);
});

test("a stamp that this server did not write is not believed", () => {
  expect(callerOf(new Headers({ "x-practicum-caller": "x true 127.0.0.1" })).local).toBe(false);
});

test("the address is the one that a proxy on the machine saw, never one that a caller claims", () => {
  expect(caller("127.0.0.1", { "x-forwarded-for": "192.0.2.1, 192.0.2.7" }).address).toBe("192.0.2.7");
  expect(caller("192.0.2.7", { "x-forwarded-for": "192.0.2.1" }).address).toBe("192.0.2.7");
});

test("only the printed code is the setup code", () => {
  expect([setupCode(), "", "é".repeat(24), undefined].map((code) => isSetupCode(code))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
