import { expect, test, vi } from "vitest";
import { play } from "../../e2e/played-session.ts";
import { spentToday } from "../db/ledger.ts";
import { readStanding } from "../feedback/store.ts";
import { advance } from "../sessions/log.ts";
import { appendEvent, findSession, readLog } from "../sessions/store.ts";
import { startBackgroundWork } from "./background.ts";

test("a start answers and charges an open line, and debriefs a session that had only just ended", async () => {
  const [open, ended] = [await play([], { finish: false }), await play(["Hello"])];
  const line = { type: "line", turn: 1, id: "a-line-id", text: "Hello" };
  appendEvent(open, line, advance(readLog(open), line));
  expect([spentToday(open.userId), readStanding(ended.id)]).toEqual([0, undefined]);

  startBackgroundWork();
  const isDone = () => !findSession(open.id).owing && readStanding(ended.id)?.status === "ready";
  await vi.waitUntil(isDone, { timeout: 20_000 });
  expect(findSession(open.id).turns).toBe(1);
  expect(spentToday(open.userId)).toBeGreaterThan(0);
});
