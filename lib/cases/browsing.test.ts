import { expect, test } from "vitest";
import { browse, cardFilterSchema, problemsOf } from "./browsing.ts";

const cards = [
  { name: "Zoë", problem: "Panic", difficulty: "advanced", engines: ["cars"] },
  { name: "Al", problem: "panic", referral: "Dizzy on trains.", engines: ["cars"] },
  { name: "Bo", problem: "Grief", difficulty: "advanced", engines: ["cars"] },
  { name: "Cy", problem: "Panic", engines: ["mindVoyager"] },
];
const many = Array.from({ length: 2000 }, (_, n) => ({ name: `${n}`, problem: `P${n}`, engines: ["cars"] }));
const find = (all, filter) => browse(all, cardFilterSchema.parse({ engine: "cars", ...filter }));

test.each([
  [{}, ["Zoë", "Al", "Bo"]],
  [{ problem: "Panic" }, ["Zoë", "Al"]],
  [{ problem: "Panic", difficulty: "advanced" }, ["Zoë"]],
  [{ search: " zoe " }, ["Zoë"]],
  [{ search: "TRAINS dizzy" }, ["Al"]],
  [{ search: ".*" }, []],
])("the filter %j finds %j", (filter, names) => {
  expect(find(cards, filter).cards.map(({ name }) => name)).toEqual(names);
});

test("a page past the end is the last page", () => {
  const { cards: shown, ...place } = find(many, { page: 500 });
  expect(place).toEqual({ total: 2000, page: 84, pages: 84 });
  expect(shown).toEqual(many.slice(-8));
});

test("the menu of problems has each once, and keeps the commonest when there are too many", () => {
  expect(problemsOf(cards)).toEqual(["Grief", "Panic"]);
  expect(problemsOf([...many, ...cards])).toHaveLength(40);
  expect(problemsOf([...many, ...cards])).toContain("Panic");
});
