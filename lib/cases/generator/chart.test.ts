import { expect, test } from "vitest";
import { modelWith } from "../../../e2e/fake-model/adapter-fixture.ts";
import { reviseDraft } from "../editing.ts";
import { latestCase, requireRecord } from "../record.ts";
import { fromParagraph } from "./brief.ts";
import { commission, generate } from "./generate.ts";
import { generatorTexts } from "./prompt.ts";

const HISTORY = "Ida changed schools every year, and never had a friend.";
const FACTS = {
  home: "You rent a room.",
  work: "You are a surveyor.",
  family: "You have one sister.",
  medication: "You take no medication.",
  substances: "You do not drink.",
  earlierTherapy: "You are new to therapy.",
};

/** Generates a case while the model gives these answers, and gives what each step was shown. */
async function generated(paragraph, answers = {}, edit = (draft) => draft) {
  const model = modelWith();
  const prompts = [];
  const answer = async (request, call) => {
    prompts.push({ fields: Object.keys(request.schema.shape), notes: request.messages.at(-1).content });
    return { ...(await model.answer(request, call)), relevantHistory: HISTORY, ...FACTS, ...answers };
  };
  const id = commission(fromParagraph(paragraph), null);
  reviseDraft(id, edit);
  await generate(id, { answer });
  const notesFor = (field) => prompts.find(({ fields }) => fields.includes(field)).notes;
  return { ...latestCase(requireRecord(id)), notesFor };
}

test("the chart is written from the description without the diagram, and the persona is told of it", async () => {
  const { chart, card, notesFor } = await generated("Ida never unpacks.", { protective: "You love maps." });
  const no = expect.stringMatching(/^No\. You /);
  expect(chart).toEqual({
    ...FACTS,
    risk: { thoughts: no, plan: no, means: no, attempts: no, protective: "You love maps." },
  });
  expect(card.contentNote).toBeUndefined();
  expect(notesFor("home")).toContain("Ida never unpacks.");
  expect(notesFor("home")).not.toContain(HISTORY);
  expect(notesFor("lifestyle")).toContain(FACTS.home);
});

test("a fact that repeats the diagram is left empty", async () => {
  const copied = "You changed schools every year.";
  const { chart } = await generated("Ida never unpacks.", { family: copied, protective: copied });
  expect(chart.home).toBe(FACTS.home);
  expect(JSON.stringify(chart)).not.toContain("schools");
});

test.each([
  ["Ida sometimes wishes she were dead.", /^Yes\. /, /^No\. /, "suicide"],
  ["小艾有时觉得不如死了好。", /^有。/, /^没有。/, "自杀"],
])("risk that the model reads in %s becomes a yes and a content note", async (paragraph, yes, no, topic) => {
  const { chart, card } = await generated(paragraph, { thoughts: "passive" });
  expect(chart.risk.thoughts).toMatch(yes);
  expect(chart.risk.plan).toMatch(no);
  expect(card.contentNote).toContain(topic);
});

test("an answer on risk that the author typed stays, and gets no content note from the model's", async () => {
  const typed = (draft) => ({ ...draft, chart: { risk: { thoughts: "No. You want to live." } } });
  const { chart, card } = await generated("Ida never unpacks.", { thoughts: "active" }, typed);
  expect([chart.risk.thoughts, card.contentNote]).toEqual(["No. You want to live.", undefined]);
});

test.each([
  ["en", "Yes. ", "No. "],
  ["zh", "有。", "没有。"],
])("every fixed answer on risk in %s begins with its yes or no", (lang, yes, no) => {
  for (const [choice, sentence] of Object.values(generatorTexts(lang).riskAnswers).flatMap(Object.entries)) {
    expect(sentence.startsWith(choice === "no" ? no : yes), sentence).toBe(true);
  }
});
