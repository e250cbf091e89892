import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { startFakeModel } from "../../../e2e/fake-model/server.ts";
import { planWith, script } from "../../../e2e/lab-fixture.ts";
import { markedCase, textsIn } from "../../../e2e/marked-case.ts";
import { cohort } from "../../../e2e/school.ts";
import { db } from "../../db/connection.ts";
import { works } from "../../db/schema/classroom.ts";
import { sessionEvents } from "../../db/schema/sessions.ts";
import { currentRoles } from "../../model/current.ts";
import { conversationOf } from "../../sessions/live.ts";
import { createSetup } from "../../sessions/setup.ts";
import { createSession, findSession, readLog } from "../../sessions/store.ts";
import { takeTurn } from "../../sessions/turn.ts";
import { therapistNamed } from "../therapists/therapist.ts";
import { cancelExperiment, createExperiment, play, removeExperiment, standingOf } from "./control.ts";
import { estimateCost } from "./estimate.ts";
import { resultsOf } from "./results.ts";
import { listRuns } from "./store.ts";
import { traineeCurves } from "./trainees.ts";

const fake = await startFakeModel();
afterAll(fake.close);
beforeEach(() => {
  fake.reset();
  db().delete(sessionEvents).run();
  vi.stubEnv("OPENAI_BASE_URL", fake.url);
  vi.stubEnv("PRACTICUM_MODEL", "fake");
});

const { instructor: author, ann: trainee, classId: mine } = cohort();
const create = async (plan) =>
  createExperiment(plan, await currentRoles(), { userId: author.id, door: "server" });
const linesOf = (run) => readLog(findSession(run.sessionId)).exchanges.map(({ line }) => line);
const tokensUsed = () => fake.requests.reduce((sum, { usage }) => sum + usage.total_tokens, 0);

async function played(fields) {
  const plan = planWith(fields);
  const experiment = await create(plan);
  await play(experiment);
  return { plan, experiment, ...resultsOf(plan, listRuns(experiment.id)) };
}

async function practise(preset, lines) {
  const setup = createSetup(markedCase(), { engine: "cars", preset });
  const session = createSession({
    userId: trainee.id,
    origin: "practice",
    mode: "coached",
    caseId: "mark",
    model: "fake",
    setup,
  });
  for (const line of lines) await takeTurn(conversationOf(session), line);
  conversationOf(session).end("finished");
  return session;
}

test.each(["mindVoyager", "cars"])(
  "a %s experiment costs what was estimated, and counts every token",
  async (client) => {
    const therapists = [therapistNamed("skilled"), script("Short", "One", "Two")];
    const { plan, experiment, groups } = await played({
      client,
      presets: ["easy", "hard"],
      therapists,
      turns: 4,
    });
    const cost = estimateCost(plan, (await currentRoles()).speaker.info);
    expect(groups.map(({ figures }) => figures.turns.value)).toEqual([4, 4, 2, 2]);
    expect(fake.requests).toHaveLength(cost.calls);
    expect(standingOf(experiment)).toMatchObject({ phase: "done", finished: 4, tokens: tokensUsed() });
    expect(Math.abs(Math.log2(cost.tokens / tokensUsed()))).toBeLessThan(1);
  },
);

test.each(["mindVoyager", "cars"])(
  "a simulated therapist sees nothing of a %s client but the brief and the dialogue",
  async (client) => {
    const skilled = therapistNamed("skilled");
    await played({ client, therapists: [skilled], turns: 3 });
    const prompts = fake.requests
      .map(({ request }) => JSON.stringify(request))
      .filter((text) => text.includes(skilled.en.manner));
    const { diagram, experiences, resistance } = markedCase();
    const hidden = textsIn([diagram, experiences, resistance]).filter((text) => text !== "theme-title");
    expect(prompts).toHaveLength(3);
    expect(prompts[2]).toContain("Work has been piling up");
    expect(hidden.filter((text) => prompts.join().includes(text))).toEqual([]);
  },
);

test("a session stops when its client walks out", async () => {
  const { groups } = await played({
    client: "cars",
    presets: ["hard"],
    therapists: [script("Rude", "[[n=-20]]", "Unsaid")],
  });
  expect(groups[0].figures).toMatchObject({ walk_out_turn: { value: 1 }, turns: { value: 1 } });
});

test.each(["speech-fault=filter:1", "json-fault=filter:1"])(
  "after %s the session has failed, and a retry goes on from that turn",
  async (fault) => {
    const lines = ["One", `Two [[${fault}]]`, "Three"];
    const { experiment, groups } = await played({
      therapists: [script("Unlucky", ...lines), script("Lucky", "One")],
    });
    expect(groups).toMatchObject([
      { sessions: 0, failed: 1 },
      { sessions: 1, failed: 0 },
    ]);

    await play(experiment, { retry: true });
    expect(standingOf(experiment)).toMatchObject({ phase: "done", finished: 2, failed: 0 });
    expect(linesOf(listRuns(experiment.id)[0])).toEqual(lines);
  },
);

test("a refused key halts the experiment at once, and fails no session", async () => {
  const { experiment } = await played({
    therapists: [script("A", "[[speech-fault=key:1]]")],
    repeats: 5,
    concurrency: 1,
  });
  expect(standingOf(experiment)).toMatchObject({
    phase: "halted",
    failure: { code: "model_key" },
    finished: 0,
    failed: 0,
  });
  expect(fake.requests.map(({ kind }) => kind)).toEqual(["speech", "reading"]);
  await play(experiment);
  expect(standingOf(experiment)).toMatchObject({ phase: "done", failure: null, finished: 5 });
});

test("a metric that cannot be computed says why, and the rest still report", async () => {
  // On hard no critic reads turn 1, so only the extraction meets this fault.
  const { groups } = await played({
    presets: ["hard"],
    therapists: [script("A", "[[json-fault=filter]]")],
    idss: true,
  });
  expect(groups[0].figures.idss).toMatchObject({
    value: null,
    note: expect.stringContaining("content filter"),
  });
  expect(groups[0].figures.cder_i).toMatchObject({ value: 0, n: 1 });
});

test("it halts within a turn of its token cap, and goes on under a higher one without repeating a call", async () => {
  const { experiment } = await played({ repeats: 10, tokenCap: 3000 });
  expect(standingOf(experiment)).toMatchObject({ phase: "halted", failure: { code: "over_budget" } });
  const tokens = tokensUsed();
  await play(experiment, { changes: { tokenCap: 1e6 } });
  expect(standingOf(experiment)).toMatchObject({ phase: "done", finished: 10 });
  expect(fake.requests).toHaveLength(10 * 2 * 3);
  expect(tokens).toBeLessThan(3000 + 1.5 * (tokensUsed() / 20));
});

test("only one player has it at a time, and a cancelled one keeps what it played", async () => {
  const experiment = await create(
    planWith({ therapists: [script("A", "[[slow]]", "Two")], repeats: 3, concurrency: 1 }),
  );
  const playing = play(experiment);
  await vi.waitUntil(() => fake.requests.length > 0, 20_000);
  expect(() => play(experiment)).toThrow("being played");
  expect(() => removeExperiment(experiment)).toThrow("being played");
  cancelExperiment(experiment);
  expect(standingOf({ ...experiment, status: "cancelled" }).phase).toBe("stopping");
  await playing;

  const runs = listRuns(experiment.id);
  expect(standingOf(experiment).phase).toBe("cancelled");
  expect(runs.map(linesOf)).toEqual([["[[slow]]"]]);
  removeExperiment(experiment);
  expect(findSession(runs[0].sessionId)).toBeUndefined();
});

test("it will not go on under another model", async () => {
  const experiment = await create(planWith());
  vi.stubEnv("PRACTICUM_MODEL", "another");
  await play(experiment);
  expect(standingOf(experiment).failure.message).toContain("The model or the prompts have changed");
  expect(fake.requests).toEqual([]);
});

test.each([
  [6, false],
  [2, true],
])("%i turns start at once (a trainee is at work: %s)", async (width, atWork) => {
  if (atWork) await practise("easy", ["Hello"]);
  const experiment = await create(planWith({ repeats: 6 }));
  const playing = play(experiment);
  // No answer can come in before the event loop turns, so these are the turns that began together.
  await new Promise(setImmediate);
  expect(listRuns(experiment.id)).toHaveLength(width);
  await playing;
});

test("only sessions in the viewer's own classes, on the same values, are laid over the results", async () => {
  const theirs = cohort().classId;
  const handIn = async (classId, preset, lines) => {
    const { id } = await practise(preset, lines);
    db().insert(works).values({ classId, userId: trainee.id, sessionId: id }).run();
  };
  await handIn(mine, "easy", ["[[n=5]]", "[[n=5]]", "[[n=5]]"]);
  await handIn(mine, "easy", ["[[n=-5]]"]);
  await handIn(mine, "normal", ["[[n=20]]"]);
  await handIn(theirs, "easy", ["[[n=20]]"]);
  await practise("easy", ["[[n=20]]"]);

  const [easy, hard] = traineeCurves(
    author,
    planWith({ client: "cars", presets: ["easy", "hard"], turns: 2 }),
  );
  expect(easy.emotion_path.map(({ value, n }) => [value, n])).toEqual([
    [65, 2],
    [65, 2],
    [75, 1],
  ]);
  expect(hard.emotion_path).toEqual([]);
});
