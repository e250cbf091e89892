import { expect, test } from "vitest";
import { markedCase } from "../../e2e/marked-case.ts";
import { cohort, person } from "../../e2e/school.ts";
import { engineChoices, setupFor } from "./preset-choices.ts";
import { parsePreset, presetFile } from "./presets/preset-file.ts";
import { deletePreset, importPreset, savePreset } from "./presets/store.ts";

const EDGY = {
  engine: "cars",
  name: "Edgy",
  settings: { initial_emotion_state: 20, termination_threshold: 10 },
  classIds: [],
};
const savedFor = (viewer) =>
  engineChoices(viewer).flatMap(({ presets }) => presets.filter(({ source }) => source !== "built-in"));
const start = (viewer, preset, more) => setupFor(viewer, markedCase(), { engine: "cars", preset, ...more });

test("a preset is its author's, and that of the classes it is shared with for as long as it is", () => {
  const { instructor: author, ann: trainee, classId } = cohort();
  const outsider = cohort().ann;
  const { id } = savePreset(author.id, { ...EDGY, classIds: [classId] });
  expect([author, trainee, outsider].map(savedFor)).toMatchObject([
    [{ source: "own" }],
    [{ source: "shared" }],
    [],
  ]);
  expect(start(trainee, id)).toMatchObject({ preset: "Edgy", settings: EDGY.settings });
  expect(() => start(outsider, id)).toThrow("unknown, or no longer shared");
  expect(() => start(trainee, id, { engine: "mindVoyager" })).toThrow("unknown");

  savePreset(author.id, { ...EDGY, id });
  expect(() => start(trainee, id)).toThrow("no longer shared");
});

test("changed values do not pass under a preset's name", () => {
  const author = person("instructor");
  const { id } = savePreset(author.id, EDGY);
  expect(start(author, id, { settings: { initial_emotion_state: 99 } }).preset).toBe("custom");
});

test("nobody else can change or delete it", () => {
  const { instructor: author, ann: other, classId } = cohort();
  const { id } = savePreset(author.id, { ...EDGY, classIds: [classId] });
  expect(() => savePreset(other.id, { ...EDGY, id, name: "Mine" })).toThrow("not yours");
  expect(() => deletePreset(other.id, id)).toThrow("not yours");
});

test("a name is used once, and an import takes the next free one", async () => {
  const author = person("instructor");
  const preset = savePreset(author.id, EDGY);
  for (const name of ["EDGY", "Hard"])
    expect(() => savePreset(author.id, { ...EDGY, name })).toThrow("already");
  const imported = importPreset(author.id, parsePreset(await presetFile(preset).text()));
  expect(imported).toMatchObject({ name: "Edgy 2", settings: EDGY.settings });
});

test.each([
  ["[]", "Expected one preset"],
  ['{"name": "A", "engine": "cars", "settings": {"initial_emotion_state": 101}}', "initial_emotion_state"],
  ['{"name": "A", "engine": "cars", "settings": {"emotion": 5}}', '"emotion"'],
  ['{"name": " ", "engine": "cars", "settings": {}}', "name: Enter a name."],
])("the file %s is refused", (text, cause) => {
  expect(() => parsePreset(text)).toThrow(cause);
});
