import { expect, test } from "vitest";
import { fake, modelWith } from "../../../e2e/fake-model/adapter-fixture.ts";
import { readCases } from "../case-file.ts";
import { reviseDraft } from "../editing.ts";
import { findCase } from "../library.ts";
import { latestCase, latestDraft, requireRecord } from "../record.ts";
import { carsFile, generatorInput, jsonBytes, mindVoyagerFile } from "../sample-files.ts";
import { list, words } from "./answer-fields.ts";
import { fromParagraph, readCommissions } from "./brief.ts";
import { commission, generate, requireLanguage } from "./generate.ts";

const fromFile = (value) => readCommissions("input.json", JSON.stringify(value));
const asked = () => fake.requests.map(({ request }) => request.messages.at(-1).content);

async function generated(wanted) {
  const id = commission(wanted, null);
  await generate(id, modelWith());
  return latestCase(requireRecord(id));
}

test("the CARS generator writes a persona from the sentences, then a session from it and the dialogue", async () => {
  const client = await generated(fromFile([generatorInput])[0]);
  const [persona, ...session] = asked();
  expect(persona).toContain("I never unpack.");
  expect(persona).not.toContain("plan the spring");
  expect(session).toHaveLength(2);
  for (const text of session) {
    expect(text).toContain("Therapist: Shall we plan the spring?");
    expect(text).toContain(client.resistance.persona.chiefComplaint);
    expect(text).toContain("I am an outsider.");
  }
  expect(client).toMatchObject({
    name: "Ida",
    experiences: [],
    diagram: { coreBeliefs: generatorInput.main_ccd.core_beliefs },
  });
  expect(client.resistance.themes).toHaveLength(1);
});

test("a paragraph becomes a whole case, which stays a draft and says who wrote it", async () => {
  const id = commission(fromParagraph("Ida never unpacks."), null);
  const steps = [];
  await generate(id, modelWith(), { onProgress: ({ done, total }) => steps.push([done, total]) });
  const client = latestCase(requireRecord(id));
  expect(steps).toEqual(Array.from({ length: 12 }, (_, done) => [done, 12]));
  expect(client.experiences).toHaveLength(5);
  expect(client.resistance.themes).toHaveLength(1);
  expect(client.card.provenance).toBe("Drafted with a language model.");
  expect(findCase(id)).toBeUndefined();
});

test("a Chinese paragraph is written from Chinese prompts", async () => {
  const client = await generated(fromParagraph("小艾，29岁，从不拆行李。"));
  expect(client.lang).toBe("zh");
  expect(client.experiences[0].reaction).toMatch(/^想法：/);
  for (const { request } of fake.requests) expect(request.messages[0].content).toContain("简体中文");
});

test.each([
  ["resistance", mindVoyagerFile],
  ["experiences", carsFile],
])("the other half of an imported case is its %s, and the rest stays", async (half, file) => {
  const [before] = readCases(jsonBytes(file));
  const after = await generated(fromFile(file)[0]);
  expect(after[half]).not.toEqual(before[half]);
  expect({ ...after, [half]: before[half], card: before.card }).toEqual(before);
});

test("after a failure it goes on from where it was, and keeps what was typed meanwhile", async () => {
  const input = { ...generatorInput, dialogue_excerpt: ["Client: No. [[fault=credit:1]]"] };
  const id = commission(fromFile(input)[0], null);
  await expect(generate(id, modelWith())).rejects.toMatchObject({ code: "model_credit" });
  const { persona } = latestDraft(requireRecord(id)).resistance;
  expect(persona.age).not.toBe("");

  reviseDraft(id, (draft) => {
    const characteristics = { responses: [], other: ["Hums."] };
    return { ...draft, resistance: { ...draft.resistance, characteristics } };
  });
  await expect(generate(id, modelWith())).rejects.toMatchObject({ code: "model_credit" });
  await generate(id, modelWith());
  expect(latestCase(requireRecord(id)).resistance).toMatchObject({
    persona,
    characteristics: { other: ["Hums."] },
  });
  expect(asked().filter((text) => text.includes("I never unpack."))).toHaveLength(1);
  expect(requireRecord(id).brief).toBeNull();
});

test.each(["Ida never unpacks.", "小艾从不拆行李。"])(
  "the prompts fit their answers, for %s",
  async (text) => {
    const model = modelWith();
    const answer = (request, call) => {
      const { schema, messages } = request;
      const examples = messages.filter(({ role }) => role === "assistant");
      for (const { content } of examples) schema.strict().parse(JSON.parse(content));
      for (const field of Object.values(schema.shape)) expect(field.description ?? "").not.toContain("{");
      return model.answer(request, call);
    };
    await generate(commission(fromParagraph(text), null), { answer });
    expect(fake.requests).toHaveLength(12);
  },
);

test("an answer that goes round in circles is cut to what it says once", () => {
  expect(words(9).parse(" I fail. I hide. I fail. I hide. I f")).toBe("I fail. I hide.");
  expect(list(9).parse(["我不行。我不行。", "我不行。"])).toEqual(["我不行。"]);
});

test.each(["{'She sighs.'", "{'She sighs.", "She sighs.  ,"])("stray JSON is taken off %s", (text) => {
  expect(words(9).parse(text)).toBe("She sighs.");
});

test("a model that lacks the language is refused before it starts", () => {
  const model = { info: { name: "Tiny", languages: ["en"] } };
  expect(() => requireLanguage(model, { lang: "zh" })).toThrow("Tiny does not write Chinese");
});

test.each([
  [
    "mesc_sentences: expected at least 3 sentences",
    { ...generatorInput, mesc_sentences: ["One.", "", "Two."] },
  ],
  ["[0].dialogue_excerpt: expected a list", [{ ...generatorInput, dialogue_excerpt: undefined }]],
  [
    "dialogue_excerpt[0]: expected a line of text",
    { ...generatorInput, dialogue_excerpt: [{ role: "Client" }] },
  ],
  ["main_ccd.name: expected text", { ...generatorInput, main_ccd: carsFile.main_ccd }],
  ["at most 20 clients", Array(21).fill(generatorInput)],
  ["nothing is missing", { ...carsFile, external_experiences: mindVoyagerFile.external_experiences }],
  ["Save a paragraph as a .txt file", "Ida never unpacks."],
])("input is refused with: %s", (message, value) => {
  expect(() => fromFile(value)).toThrow(message);
});

test("a .txt file is a paragraph, unless it holds JSON", () => {
  expect(readCommissions("a.TXT", "Ida: never \r\nunpacks.\r\n")[0].brief.description).toBe(
    "Ida: never unpacks.",
  );
  expect(readCommissions("a.txt", JSON.stringify(generatorInput))).toEqual(fromFile(generatorInput));
});
