import { expect, test } from "vitest";
import { breaksRole, deflects, drawsOn, pushesBack, repeats } from "./reply-signs.ts";

test.each([
  [breaksRole, "Unknown.", "I don't know."],
  [breaksRole, "I’m here to help you.", "I'm here because of my wife."],
  [deflects, "I'd rather not go into that.", "I'm not sure. My mother was very strict."],
  [pushesBack, "I doubt that would help.", "I'm not sure, but I'll try it."],
])("%o holds of %j and not of %j", (sign, yes, no) => {
  expect([sign(yes), sign(no)]).toEqual([true, false]);
});

test("a reply repeats when nearly all its words came together before", () => {
  const earlier = ["I do not want to talk about it."];
  expect(repeats("I really do not want to talk about it!", earlier)).toBe(true);
  expect(repeats("I do not want to go home.", earlier)).toBe(false);
});

test("only words that the client could not have had before count as unlocked material", () => {
  const history = "Her father left when she started school.";
  expect(drawsOn(["My father left.", "I was at school."], history, "")).toBe(true);
  expect(drawsOn(["My father left.", "I was at school."], history, "Tell me about your father.")).toBe(false);
});
