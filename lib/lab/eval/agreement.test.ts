import { expect, test } from "vitest";
import { fake, roles } from "../../../e2e/fake-model/adapter-fixture.ts";
import { agreementFigures } from "./agreement.ts";

const said = (behaviour, code, mark = "") => ({
  role: "therapist",
  behaviour,
  content: `${mark} [[pick=${code}]]`,
});
const measure = async (transcripts, amounts) =>
  agreementFigures(transcripts, { sample: 100, turns: 12, sessions: 15, ...amounts }, await roles());

test("macro-F1 is the plain mean of each behaviour's F1, over labelled therapist turns only", async () => {
  const turns = [
    said("question", "open"),
    { role: "client", content: "Yes." },
    said("question", "closed"),
    said("reflection", "open"),
    said("reflection", "reflection"),
    said("other", "affirmation"),
    said(null, "advice"),
  ];
  const [f1] = await measure([{ turns }]);
  expect(f1.value).toBeCloseTo((4 / 5 + 2 / 3 + 1) / 3);
  expect(f1).toMatchObject({ key: "behaviour_macro_f1", n: 5, high: 1 });
  expect(f1.low).toBeLessThan(f1.value);
});

test("a reflection is set against one from another session, in the same place", async () => {
  const session = (client, fit) => ({
    turns: [{ role: "client", content: client }, said("reflection", "reflecting", `[[pick=${fit}]]`)],
  });
  const figures = await measure([session("I drink.", "follows"), session("I smoke.", "wrong")]);
  expect(figures[1]).toMatchObject({ key: "reflection_auc", value: 0.5, n: 4 });
  const asked = fake.requests.map(({ request }) =>
    request.messages
      .at(-1)
      .content.match(/drink|smoke|follows|wrong/g)
      .join(),
  );
  expect(asked.sort()).toEqual(["drink,follows", "drink,wrong", "smoke,follows", "smoke,wrong"]);
});

test("the sample of turns is the same each time", async () => {
  const turns = Array.from({ length: 40 }, (_, index) => said("question", "open", index));
  async function drawn() {
    fake.reset();
    await measure([{ turns }], { sample: 4 });
    return fake.requests.map(({ request }) => request.messages.at(-1).content).sort();
  }
  const first = await drawn();
  expect(first).toHaveLength(4);
  expect(await drawn()).toEqual(first);
});

test("sessions are ranked by the rubric's mean over their middle turns", async () => {
  const line = (score) => ({ role: "therapist", content: `well then [[say=well then]] [[n=${score}]]` });
  const session = (quality, score) => ({ quality, turns: [line(6), line(score), line(6)] });
  const sessions = [session("high", 5), session("high", 2), session("low", 3), session("low", 1)];
  expect(await measure(sessions, { turns: 1 })).toMatchObject([{ key: "quality_auc", value: 0.75, n: 4 }]);
});

test("transcripts without labels are refused", async () => {
  await expect(measure([{ turns: [said(null, "open")] }])).rejects.toThrow(
    "No therapist turn has a behaviour label",
  );
});
