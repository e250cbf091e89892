import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { decodeText, readTextFile } from "./text-file.ts";

describe("decodeText", () => {
  const text = "José Núñez, Zoë Müller\r\n";

  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16, little end first", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16, big end first", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(text, "latin1")],
  ])("reads %s", (_name, bytes) => expect(decodeText(bytes)).toBe(text));

  test("reads the curly quotes of Windows-1252", () => {
    expect(decodeText(Buffer.from("That\x92s hard. \x93Go on.\x94", "latin1"))).toBe("That’s hard. “Go on.”");
  });

  test("reads GBK", () => {
    expect(decodeText(Buffer.from("c4e3bac3a3acc7ebd7f8a1a3", "hex"))).toBe("你好，请坐。");
  });

  test("reads UTF-8 whose only accent comes late", () => {
    expect(decodeText(Buffer.from(`${"plain\n".repeat(50_000)}Zoë`)).slice(-4)).toBe("\nZoë");
  });

  test("never takes UTF-8 for anything else", () => {
    const line = fc.string({ unit: "grapheme" }).filter((text) => !text.startsWith("\uFEFF"));
    fc.assert(
      fc.property(line, (text) => decodeText(Buffer.from(text)) === text),
      { seed: 1, numRuns: 300 },
    );
  });

  test("refuses a file that is not text", () => {
    expect(() => decodeText(Buffer.from("PK\x03\x04\x14\0\0\0\x08\0"))).toThrow("not plain text");
  });
});

describe("readTextFile", () => {
  const folder = mkdtempSync(join(tmpdir(), "practicum-text-"));
  const path = join(folder, "script.txt");
  writeFileSync(path, "a".repeat(2048));
  afterAll(() => rmSync(folder, { recursive: true }));

  test("reads a file of exactly the limit", () => expect(readTextFile(path, 2048)).toHaveLength(2048));

  test("names the limit that a file is over", () => {
    expect(() => readTextFile(path, 1024)).toThrow("too large: the limit is 1 KB");
  });

  test("says why a path cannot be read", () => {
    expect(() => readTextFile(join(folder, "gone.txt"), 1024)).toThrow("gone.txt: there is no such file");
    expect(() => readTextFile(folder, 1024)).toThrow("it is a folder");
  });
});
