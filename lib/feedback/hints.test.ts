import { expect, test } from "vitest";
import { textsIn } from "../../e2e/marked-case.ts";
import { fake, play } from "../../e2e/played-session.ts";
import { readSetup } from "../sessions/store.ts";
import { giveHint, readHints } from "./hints.ts";

test.each(["mindVoyager", "cars"])(
  "a %s hint is made without the case, recorded, and given once",
  async (engine) => {
    const session = await play(["Hello. [[say=Stay with it.]]"], { engine, finish: false });
    expect(await giveHint(session)).toEqual({ turn: 2, text: "Stay with it." });
    await giveHint(session);
    expect(readHints(session.id)).toEqual([{ turn: 2, text: "Stay with it." }]);
    expect(fake.requests).toHaveLength(1);
    const { diagram, experiences, resistance } = readSetup(session).case;
    const sent = JSON.stringify(fake.requests[0].request);
    expect(textsIn([diagram, experiences, resistance]).filter((text) => sent.includes(text))).toEqual([]);
  },
);

test("an exam has no hints, and a hint that failed is not recorded", async () => {
  await expect(giveHint(await play([], { mode: "exam", finish: false }))).rejects.toThrow("no hints");
  const session = await play(["Hello. [[json-fault=key]]"], { finish: false });
  await expect(giveHint(session)).rejects.toThrow("key");
  expect(readHints(session.id)).toEqual([]);
});
