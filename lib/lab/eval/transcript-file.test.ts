import { expect, test } from "vitest";
import { parseTranscripts } from "./transcript-file.ts";

const session = { turns: [{ role: "therapist", content: "Why?", behaviour: "question" }] };
const line = JSON.stringify(session);

test("sessions are read whatever the line endings, blank lines and other fields", () => {
  expect(parseTranscripts(`${line}\r\n\r\n${JSON.stringify({ ...session, topic: "sleep" })}\r\n`)).toEqual([
    session,
    session,
  ]);
});

test("a fault names its line and its field", () => {
  expect(() => parseTranscripts(`${line}\n{`)).toThrow("line 2: It is not one whole JSON object.");
  expect(() => parseTranscripts('{"turns":[{"role":"client"}]}')).toThrow("line 1: turns[0].content");
});
