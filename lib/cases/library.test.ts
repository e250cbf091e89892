import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { dataPath } from "../paths.ts";
import { readCases } from "./case-file.ts";
import { draftOf } from "./draft.ts";
import { createDraft, discardDraft, duplicate, publish, saveEdit, setArchived } from "./editing.ts";
import { findCase, importCases, listCases } from "./library.ts";
import { latestDraft, listRecords, mayChange, requireRecord, statusOf } from "./record.ts";
import { jsonBytes, mindVoyagerFile } from "./sample-files.ts";
import { editorView } from "./view.ts";

const clientNamed = (name) => readCases(jsonBytes({ ...mindVoyagerFile, name }))[0];
const imported = (name) => importCases([clientNamed(name)], null)[0];
const isListed = (id) => listCases().some((entry) => entry.id === id);
const status = (id) => statusOf(requireRecord(id));
const rename = (id, name) => {
  const base = latestDraft(requireRecord(id));
  saveEdit(id, base, { ...base, name });
};

test("a built-in id or a file's name is looked up without opening the database", () => {
  expect(findCase("nadia").name).toBe("Nadia");
  expect(findCase("clients.json")).toBeUndefined();
  expect(existsSync(dataPath("practicum.db"))).toBe(false);
});

test("an imported case can be played, and a second import of it adds nothing", () => {
  const { id, added } = imported("Ada");
  expect([added, isListed(id), findCase(id)]).toEqual([true, true, clientNamed("Ada")]);
  expect(imported("Ada")).toMatchObject({ id, added: false });
});

test("an import that fails part of the way stores nothing", () => {
  const before = listCases().length;
  expect(() => importCases([clientNamed("Bea"), { name: "Broken" }], null)).toThrow();
  expect(listCases()).toHaveLength(before);
});

test("a draft cannot be played until it is complete and published", () => {
  const id = createDraft(draftOf({ ...clientNamed("Cy"), name: "" }), null);
  expect(() => publish(id)).toThrow("name: Fill this in.");
  rename(id, "Cy");
  expect([findCase(id), isListed(id)]).toEqual([undefined, false]);
  publish(id);
  expect(findCase(id)).toEqual(clientNamed("Cy"));
});

test("a draft that was stored without a chart opens whole, and publishes with or without one", () => {
  const { chart: blank, ...older } = draftOf(clientNamed("Gus"));
  const [untouched, edited] = [createDraft(older, null), createDraft(older, null)];
  const { draft, faults } = editorView(requireRecord(edited));
  expect([draft, faults]).toEqual([{ ...older, chart: blank }, {}]);

  expect(saveEdit(edited, draft, { ...draft, chart: { ...blank, home: "You live alone." } })).toEqual([]);
  publish(edited);
  publish(untouched);
  expect(findCase(edited).chart).toEqual({ home: "You live alone.", risk: {} });
  expect(findCase(untouched)).toStrictEqual(clientNamed("Gus"));
});

test("trainees keep the published version while it is edited", () => {
  const { id } = imported("Di");
  rename(id, "Dinah");
  expect([status(id), findCase(id).name]).toEqual(["changed", "Di"]);
  rename(id, "Di");
  expect(status(id)).toBe("published");
  rename(id, "Dora");
  discardDraft(requireRecord(id));
  expect(latestDraft(requireRecord(id)).name).toBe("Di");
});

test("two editors who save from the same version both keep their work", () => {
  const { id } = imported("Eve");
  const base = latestDraft(requireRecord(id));
  saveEdit(id, base, { ...base, name: "Eva", card: { ...base.card, problem: "Loneliness" } });
  expect(saveEdit(id, base, { ...base, name: "Effie", card: { ...base.card, referral: "Low." } })).toEqual([
    "name",
  ]);
  expect(latestDraft(requireRecord(id))).toMatchObject({
    name: "Eva\nEffie",
    card: { problem: "Loneliness", referral: "Low." },
  });
});

test("an archived case leaves the library until it is restored", () => {
  const { id } = imported("Flo");
  setArchived([id], true);
  expect([findCase(id), isListed(id)]).toEqual([undefined, false]);
  expect(listRecords("archived", "flo").map((record) => record.id)).toEqual([id]);
  setArchived([id], false);
  expect(isListed(id)).toBe(true);
});

test("a duplicate is a draft, and the original stays as it was", () => {
  const id = duplicate(requireRecord("nadia"), null);
  rename(id, "Noor");
  expect([status(id), findCase("nadia").name]).toEqual(["draft", "Nadia"]);
});

test.each([
  ["its author", true, { id: "a", role: "instructor" }, { authorId: "a" }],
  ["the owner", true, { id: "o", role: "owner" }, { authorId: null }],
  ["another instructor", false, { id: "b", role: "instructor" }, { authorId: "a" }],
  ["the owner, if it is built in", false, { id: "o", role: "owner" }, { builtIn: true }],
])("a case may be changed by %s: %s", (_who, allowed, editor, record) => {
  expect(mayChange(editor, record)).toBe(allowed);
});
