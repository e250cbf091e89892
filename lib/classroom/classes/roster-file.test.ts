import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readRoster, rosterText } from "./roster-file.ts";

const PEOPLE = [
  { name: "Zoë Müller", email: "zoe@example.org" },
  { name: "José O'Neil", email: "jose@example.org" },
];

test.each(
  Object.entries({
    plain: "Name,Email\nZoë Müller,zoe@example.org\nJosé O'Neil,jose@example.org\n",
    "pasted cells": "zoe@example.org\tZoë\tMüller\t2041\njose@example.org\tJosé\tO'Neil\t2042",
    "semicolons, a title and gaps":
      "sep=;\r\nCBT 1, spring (ask ines@example.org);;\r\n;;\r\nNachname;Vorname;E-Mail\r\nMüller;Zoë;ZOE@Example.org\r\n\r\nO'Neil;José; jose@example.org ;\r\n",
    "other columns":
      "Username,Course name,Student name,Email address,Tutor\nzm,CBT,Zoë Müller,zoe@example.org,t@example.org\njo,CBT,José O'Neil,jose@example.org,t@example.org",
    "headings that only begin like a name's":
      "Name,First access,Family doctor,Email\nZoë Müller,Monday,Dr Roy,zoe@example.org\nJosé O'Neil,Never,Dr Roy,jose@example.org",
    "other people's columns first":
      "Tutor name,Tutor email,Mailing address,Student name,Email\nInes,i@example.org,1 Elm St,Zoë Müller,zoe@example.org\nInes,i@example.org,2 Elm St,José O'Neil,jose@example.org",
    "a database's headings":
      "middle_name,last_name,first_name,e-mail\nAnn,Müller,Zoë,zoe@example.org\n,O'Neil,José,jose@example.org",
    "French headings": "Nom;Prénom;Courriel\nMüller;Zoë;zoe@example.org\nO'Neil;José;jose@example.org",
    "from a mail program": "Zoë Müller <zoe@example.org>;\nJosé O'Neil <jose@example.org>",
    "odd spaces and split accents":
      "Zoe\u0308\u00A0 Müller,mailto:zoe@example.org\u200B\rJosé O'Neil,jose@example.org\r",
  }),
)("reads %s", (_name, text) => {
  expect(readRoster(text)).toMatchObject({ people: PEOPLE, faults: [] });
});

test.each(["latin1", "utf16le"])("reads a file that was saved as %s", (encoding) => {
  const text = `${encoding === "utf16le" ? "\uFEFF" : ""}${Papa.unparse(PEOPLE)}`;
  expect(readRoster(rosterText(Buffer.from(text, encoding))).people).toEqual(PEOPLE);
});

test("says what it leaves out", () => {
  const { people, skipped } = readRoster("Spring\nZoë Müller,zoe@example.org\nZOE MULLER,Zoe@example.org");
  expect(people).toEqual([PEOPLE[0]]);
  expect(skipped).toEqual([
    { row: 1, message: "Read as a title: “Spring”" },
    { row: 3, message: "Repeats row 2." },
  ]);
});

test.each([
  ["Ann,ann.gmail.com\nBen,b@example.org", 1, "no email address"],
  ["Name,Email\n\nAnn,ann@example\n", 3, "not an email address"],
  ["Name,Email\n,ann@example.org", 2, "needs a name"],
  ["Ann,a@example.org\nBen,A@example.org", 2, "but Ann in row 1"],
  ["Ann,a@example.org,Ben,b@example.org", 1, "two email addresses"],
  ['Ann,a@example.org\n"Ben,b@example.org\nCy,c@example.org', 2, "quotation mark"],
  ["Zo\uFFFD,zoe@example.org", 1, "was lost"],
])("names the bad row of %j", (text, row, cause) => {
  expect(readRoster(text).faults).toEqual([{ row, message: expect.stringContaining(cause) }]);
});

test("refuses what is too long, or is no roster", () => {
  expect(() => readRoster("Ann,a@example.org\n".repeat(2001))).toThrow("2,000 rows at most");
  expect(() => rosterText(new Uint8Array(2 ** 20 + 1))).toThrow("too large");
  expect(() => readRoster("Ann\nBen")).toThrow("No row has an email address");
});

test("whatever a spreadsheet writes reads back", () => {
  const name = fc.stringMatching(/^[A-Zé中]([a-zü,;"|'-]{0,6} ?[a-z]){0,3}$/);
  const layout = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    newline: fc.constantFrom("\n", "\r\n"),
    quotes: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), layout, fc.boolean(), (names, layout, header) => {
      const people = names.map((name, index) => ({ name, email: `p${index}@example.org` }));
      expect(readRoster(Papa.unparse(people, { ...layout, header }))).toEqual({
        people,
        faults: [],
        skipped: [],
      });
    }),
  );
});
