import { expect, test } from "vitest";
import { markedCase, textsIn } from "../../e2e/marked-case.ts";
import { cardOf } from "./card.ts";

test("a card holds nothing of the chart, the diagram or the experiences", () => {
  const client = markedCase();
  const card = JSON.stringify(cardOf({ id: "mark", case: client }));
  const inside = textsIn([client.chart, client.diagram, client.experiences]);
  expect(inside).toContain("risk-thoughts");
  expect(inside.filter((text) => card.includes(text))).toEqual([]);
});
