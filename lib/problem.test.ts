import { expect, test } from "vitest";
import { z } from "zod";
import { parseInput, toFailure } from "./problem.ts";

test("a message that quotes its input is short, and cannot steer a terminal", () => {
  const parse = () => parseInput(z.strictObject({}), { [`\u001b[2J\u009b${"a".repeat(100_000)}`]: 1 });
  expect(parse).toThrow(/^\P{Cc}{1,2000}$/u);
});

test.each([
  ["a full disk", { code: "SQLITE_FULL" }, "storage"],
  [
    "one inside a library's error",
    { cause: Object.assign(new Error("Full"), { code: "ENOSPC" }) },
    "storage",
  ],
  ["a barred data folder", { code: "EACCES", path: `${process.env.PRACTICUM_DATA_DIR}/models` }, "storage"],
  ["a barred file elsewhere", { code: "EACCES", path: "/elsewhere" }, "internal"],
])("%s is told apart", (_, fields, code) => {
  expect(toFailure(Object.assign(new Error("Failed"), fields)).code).toBe(code);
});
