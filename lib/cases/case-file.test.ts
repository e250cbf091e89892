import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { isProblem } from "../problem.ts";
import { builtInCases } from "./built-in.ts";
import { caseSchema } from "./case.ts";
import { MAX_FILE_BYTES, readCases } from "./case-file.ts";
import { carsFile, jsonBytes, mindVoyagerFile, patientPsiRow } from "./sample-files.ts";

const read = (value) => readCases(jsonBytes(value));
const readText = (text) => readCases(Buffer.from(text));
const withDiagram = (fields) => ({
  ...mindVoyagerFile,
  internal_cognitive_diagram: { ...mindVoyagerFile.internal_cognitive_diagram, ...fields },
});
const { main_ccd, session_ccd, ...carsRest } = carsFile;
const olderCars = (main = main_ccd) => ({
  ...carsRest,
  main_cognitive_conceptualization_diagram: main,
  session_specific_cognitive_conceptualization_diagram: session_ccd,
});

describe("a well-formed file", () => {
  test("in MindVoyager's format gives a case with nothing invented", () => {
    expect(read([mindVoyagerFile])).toStrictEqual([
      {
        name: "Ida",
        lang: "en",
        card: { learningGoals: [] },
        diagram: {
          relevantHistory: "Ida changed schools every year.",
          coreBeliefs: ["I am an outsider.", "I am forgettable."],
          intermediateBeliefs: ["If I settle in, I will be moved on."],
          copingStrategies: ["Keeps her boxes packed."],
        },
        experiences: mindVoyagerFile.external_experiences,
      },
    ]);
  });

  test("in CARS's format gives one theme and no experiences", () => {
    const [client] = read([carsFile]);
    expect(client.experiences).toEqual([]);
    expect(client.resistance.persona).toMatchObject({ familyBackground: "An army family.", age: "29" });
    expect(client.resistance.characteristics).toEqual({ responses: ["Goes quiet."], other: ["Punctual."] });
    expect(client.resistance.themes).toStrictEqual([
      {
        title: "Goals",
        background: "Her second session.",
        automaticThought: session_ccd.automatic_thought,
        intermediateBelief: session_ccd.intermediate_belief,
        resistanceTriggers: ["Asking her to commit"],
      },
    ]);
  });

  test("may mix formats", () => expect(read([carsFile, patientPsiRow, mindVoyagerFile])).toHaveLength(3));

  test("has its language detected unless it states one", () => {
    const chinese = withDiagram({
      relevant_history: "Ida 小时候每年都转学，从来没有交到长久的朋友。",
      core_beliefs: "我是外人。",
    });
    expect(read(chinese)[0].lang).toBe("zh");
    expect(read({ ...chinese, lang: "EN" })[0].lang).toBe("en");
    expect(read(withDiagram({ relevant_history: "Her aunt called her 小猫." }))[0].lang).toBe("en");
  });
});

describe("a file reads the same", () => {
  test.each([
    ["as one object", mindVoyagerFile],
    ["with a text for a list", withDiagram({ coping_strategies: "Keeps her boxes packed." })],
    ["with a list for a text", withDiagram({ relevant_history: ["Ida changed schools", "every year."] })],
    ["with blank items", withDiagram({ coping_strategies: ["", " Keeps her boxes packed. ", null] })],
    ["with extra fields and any source", { ...mindVoyagerFile, source: { page: [3] }, notes: 1 }],
    [
      "with a _current suffix",
      withDiagram({ core_beliefs: undefined, core_beliefs_current: main_ccd.core_beliefs }),
    ],
  ])("%s", (_name, file) => expect(read(file)).toEqual(read([mindVoyagerFile])));

  test.each([
    ["with CARS's older names", olderCars()],
    ["with a number for an age", { ...carsFile, persona: { ...carsFile.persona, age: 29 } }],
    ["named only in its persona", { ...carsFile, name: null, persona: { ...carsFile.persona, name: "Ida" } }],
  ])("%s", (_name, file) => expect(read(file)).toEqual(read(carsFile)));

  const json = JSON.stringify(carsFile, null, 2);
  test.each([
    ["from Windows", Buffer.from(`\uFEFF${json.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["with a comment and a trailing comma", Buffer.from(`// Week 3\n[${json},]`)],
    ["in a Markdown fence", Buffer.from(`\`\`\`json\r\n${json}\r\n\`\`\`\r\n`)],
    ["as YAML with old Mac line endings", Buffer.from(stringify(carsFile).replaceAll("\n", "\r"))],
    ["as YAML copied from a web page", Buffer.from(stringify(carsFile).replaceAll(": ", ":\u00A0"))],
    ["as YAML", Buffer.from(stringify(carsFile))],
  ])("%s", (_name, bytes) => expect(readCases(bytes)).toEqual(read(carsFile)));
});

describe("a malformed file", () => {
  test.each([
    ["[1].name", "expected text, but it is missing", [carsFile, { ...mindVoyagerFile, name: " " }]],
    ["persona.gender", "expected text, but found true", { ...carsFile, persona: { age: 1, gender: true } }],
    ["session_ccd", "expected an object with fields", { ...carsFile, session_ccd: undefined }],
    ["external_experiences", "expected at least one item", { ...mindVoyagerFile, external_experiences: [] }],
    ["name", "without control characters", { ...carsFile, name: "\u001B[32mIda" }],
    ["lang", "expected one of en, zh", { ...carsFile, lang: "fr" }],
    ["experiences", "expected at least one item", { ...read(mindVoyagerFile)[0], experiences: [] }],
    ["[0]", "expected a client", [7]],
    ["[0]", "practicum cases generate", [{ main_ccd, mesc_sentences: ["Hello."] }]],
    [
      "main_cognitive_conceptualization_diagram.core_beliefs[2]",
      "expected text, but found an object",
      olderCars({ ...main_ccd, core_beliefs: ["", "I am odd.", {}] }),
    ],
    [
      "external_experiences.reaction",
      "expected text",
      { ...mindVoyagerFile, external_experiences: { situation: "Alone." } },
    ],
    [
      "internal_cognitive_diagram.core_beliefs",
      "expected at most 50 items",
      withDiagram({ core_beliefs: Array(500).fill("I am odd.") }),
    ],
    [
      "internal_cognitive_diagram.relevant_history",
      "expected at most 4000 characters",
      withDiagram({ relevant_history: "a".repeat(4001) }),
    ],
  ])("is told that %s: %s", (field, message, file) => {
    expect(() => read(file)).toThrow(
      expect.objectContaining({ code: "invalid_input", field, message: expect.stringContaining(message) }),
    );
  });

  test.each([
    ['{\r\n  "name": "Ida"\r\n  "id": 1\r\n}', "JSON at line 3, column 3: expected a comma"],
    ['{"name": “Ida”}', "JSON at line 1, column 10: expected a name or a text in straight double quotes"],
    ['{"name": "Ida",\n"name": "Ada"}', "JSON at line 2, column 1: this field's name is used twice"],
    ["[".repeat(100_000), "expected at most 100 levels"],
    ["name: Ida\nname: Ada", "YAML at line 2, column 1"],
    ["card:\n\tproblem: Panic", "YAML at line 2, column 1: Tabs"],
    ["name: *missing", "an alias"],
    ["a: b\n".repeat(50_000), "YAML of at most 200,000 characters"],
    [" \n", "holds no clients"],
    ["[]", "holds no clients"],
  ])("has its syntax explained (%#)", (text, message) => expect(() => readText(text)).toThrow(message));
});

describe("limits", () => {
  test("a file over 5 MB is refused", () => {
    expect(() => readCases(new Uint8Array(MAX_FILE_BYTES + 1))).toThrow("the limit is 5 MB");
  });

  test("2,000 clients are read, and one more is refused before any is checked", () => {
    const clients = Array(2000).fill(mindVoyagerFile);
    expect(read(clients)).toHaveLength(2000);
    expect(() => read([{ diagram: 1 }, ...clients])).toThrow("the limit is 2,000");
    expect(() => read([...clients, patientPsiRow])).toThrow("the limit is 2,000");
  });
});

describe("the reader gives valid cases or a problem", () => {
  const samples = [mindVoyagerFile, carsFile, patientPsiRow, builtInCases()[0].case];
  const options = { seed: 6, numRuns: 200 };

  function check(bytes) {
    let cases;
    try {
      cases = readCases(bytes);
    } catch (error) {
      if (!isProblem(error)) throw error;
      return void expect(error.message).not.toMatch(/expected undefined/);
    }
    expect(cases.map((client) => caseSchema.parse(client))).toEqual(cases);
  }

  function replaced(value, [step, ...steps], replacement) {
    const keys = typeof value === "object" ? Object.keys(value) : [];
    if (step === undefined || keys.length === 0) return replacement;
    const key = keys[step % keys.length];
    return Object.assign(structuredClone(value), { [key]: replaced(value[key], steps, replacement) });
  }

  test("for any bytes", () => fc.assert(fc.property(fc.uint8Array(), check), options));

  test("for a sample with any field replaced", () => {
    const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(fc.constantFrom(...samples), steps, fc.jsonValue(), (sample, path, value) =>
        check(jsonBytes(replaced(sample, path, value))),
      ),
      options,
    );
  });

  test("for a sample with a slip of the keyboard", () => {
    const texts = samples.slice(0, 3).flatMap((sample) => [JSON.stringify(sample), stringify(sample)]);
    fc.assert(
      fc.property(fc.constantFrom(...texts), fc.nat(), fc.string({ maxLength: 3 }), (text, place, slip) => {
        const at = place % text.length;
        check(Buffer.from(text.slice(0, at) + slip + text.slice(at + 1)));
      }),
      options,
    );
  });
});

test.each(["{}", "1"])("a file of a million %s is refused before it is built", (value) => {
  const bytes = Buffer.from(`[${`${value},`.repeat(1e6)}]`);
  expect(() => readCases(bytes)).toThrow("too many values: the limit is 300,000");
});
