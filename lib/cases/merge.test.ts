import fc from "fast-check";
import { expect, test } from "vitest";
import { draftOf } from "./draft.ts";
import { fillGaps, merge } from "./merge.ts";

const experience = (situation) => ({ situation, reaction: "" });
const base = draftOf({
  name: "Ida",
  diagram: { relevantHistory: "She moved.", coreBeliefs: ["a", "b"] },
  experiences: [experience("one"), experience("two")],
});
const edited = (edit) => {
  const draft = structuredClone(base);
  edit(draft);
  return draft;
};

test("edits to different fields are both kept", () => {
  const mine = edited((draft) => Object.assign(draft.experiences[0], { situation: "first" }));
  const theirs = edited((draft) => Object.assign(draft.experiences[0], { reaction: "sighed" }));
  const { value, clashes } = merge(base, mine, theirs);
  expect(value.experiences).toEqual([{ situation: "first", reaction: "sighed" }, experience("two")]);
  expect(clashes).toEqual([]);
});

test("a text that both rewrote holds both versions, and is named", () => {
  const [mine, theirs] = ["mine", "theirs"].map((text) =>
    edited((draft) => Object.assign(draft.experiences[1], { situation: text })),
  );
  const { value, clashes } = merge(base, mine, theirs);
  expect(value.experiences[1].situation).toBe("theirs\nmine");
  expect(clashes).toEqual(["experiences[1].situation"]);
});

test("a save that is sent again with more typed does not clash with itself", () => {
  const merged = merge(base, { ...base, name: "Ida Lund" }, { ...base, name: "Ida L" });
  expect(merged).toEqual({ value: { ...base, name: "Ida Lund" }, clashes: [] });
});

test("a choice that both changed stays a single choice", () => {
  const [mine, theirs] = ["advanced", "introductory"].map((difficulty) =>
    edited((draft) => Object.assign(draft.card, { difficulty })),
  );
  expect(merge(base, mine, theirs).value.card.difficulty).toBe("advanced");
});

test("what one removed stays removed beside what the other added", () => {
  const mine = edited((draft) => draft.diagram.coreBeliefs.shift());
  const theirs = edited((draft) => draft.diagram.coreBeliefs.push("c"));
  expect(merge(base, mine, theirs).value.diagram.coreBeliefs).toEqual(["b", "c"]);
});

test("no text that either editor wrote is ever lost", () => {
  const EDITS = [
    (draft, text) => Object.assign(draft, { name: text }),
    (draft, text) => Object.assign(draft.diagram, { relevantHistory: text }),
    (draft, text) => draft.diagram.coreBeliefs.splice(0, 1, text),
    (draft, text) => draft.diagram.coreBeliefs.push(text),
    (draft, text) => Object.assign(draft.experiences[0] ?? {}, { situation: text }),
    (draft, text) => draft.experiences.push(experience(text)),
    (draft) => draft.experiences.shift(),
    (draft) => draft.experiences.reverse(),
  ];
  const editsBy = (who) =>
    fc.array(fc.constantFrom(...EDITS), { maxLength: 6 }).map((edits) =>
      edited((draft) => {
        for (const [index, edit] of edits.entries()) edit(draft, `<${who}${index}>`);
      }),
    );
  const marks = (value) => new Set(JSON.stringify(value).match(/<\w+>/g));
  fc.assert(
    fc.property(editsBy("mine"), editsBy("theirs"), (mine, theirs) => {
      const { value } = merge(base, mine, theirs);
      expect(marks(value)).toEqual(marks([mine, theirs]));
      expect(draftOf(value)).toEqual(value);
    }),
    { numRuns: 500 },
  );
});

test("filling gaps leaves what is written", () => {
  const filled = fillGaps(base, { name: "Eva", diagram: { coreBeliefs: ["x"], copingStrategies: ["y"] } });
  expect(filled).toEqual(edited((draft) => draft.diagram.copingStrategies.push("y")));
});
