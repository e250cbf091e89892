import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { toCsv } from "./csv.ts";

test("marks UTF-8, quotes text and leaves numbers bare", () => {
  expect(toCsv([["Zoë", -1.5, null, 'a "b"; c']])).toBe('\uFEFF"Zoë",-1.5,,"a ""b""; c"\r\n');
});

test.each(["=1+1", "+1", "-1", "@A1", " =1", "\t1", "=1+\n1"])("keeps %j as text", (cell) => {
  expect(toCsv([[cell]])).toBe(`\uFEFF"'${cell}"\r\n`);
});

test("any text reads back as it was, but for the guard against formulas", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aé中=-,;\"' \n") });
  fc.assert(
    fc.property(text, (cell) => {
      const [[, read]] = Papa.parse(toCsv([["x", cell]]), { delimiter: ",", newline: "\r\n" }).data;
      expect(read).toBe(/^\s*[=-]/.test(cell) ? `'${cell}` : cell);
    }),
  );
});
