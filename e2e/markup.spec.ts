import Papa from "papaparse";
import { mindVoyagerFile } from "../lib/cases/sample-files.ts";
import { addAccount } from "./accounts.ts";
import { callerAs, cookieFor } from "./actions.ts";
import { unfinishedWork } from "./crash/invariants.ts";
import { expect, test } from "./fixtures.ts";

/** A formula, a tag, the end of an attribute, a link and a template, in one name. */
const TEXT = `=1+1"'><img src=x>[a](b){{a}}`;
const QUERY_KEYS =
  "page search shelf class assignment trainee trainees status client engine preset join code";
const QUERIES = [[TEXT], ["1", "2"], ["constructor"], ["9".repeat(1000)]].map(
  (values) =>
    new URLSearchParams(QUERY_KEYS.split(" ").flatMap((key) => values.map((value) => [key, value]))),
);

/** A school in which every name, message, case and word of the model's is TEXT. */
async function createSchool(app) {
  const people = await Promise.all(["owner", "trainee"].map((role) => addAccount(app, role, TEXT)));
  const [staff, trainee] = await Promise.all(people.map(({ id }) => callerAs(app, id)));
  const [owner, pupil] = await Promise.all(people.map(({ id }) => cookieFor(app, id)));
  const get = (path, cookie) => fetch(app.url + path, { headers: { cookie } });
  const find = async (path, pattern) => pattern.exec(await (await get(path, owner)).text())[0];
  async function must(call, ...request) {
    const { failure, value, ended } = await call(...request);
    expect(failure).toBeUndefined();
    await ended;
    return /[\da-f-]{36}/.exec(value?.href)?.[0];
  }
  const file = (value) => ({
    file: new Blob([JSON.stringify(value, (_, each) => (each?.trim ? TEXT : each))]),
  });

  const caseId = await must(staff, "/cases/import", "importCasesAction", file(mindVoyagerFile));
  const classId = await must(staff, "/classes", "createClassAction", { name: `${TEXT}\r\nX-Injected: 1` });
  const inClass = `/classes/${classId}`;
  const join = await find(`${inClass}/people`, /\/join\/[\w-]+/);
  await must(trainee, join, "joinClassAction", { code: join.split("/")[2] });
  const text = Papa.unparse([{ Name: TEXT, Email: "cy@example.org" }]);
  await must(staff, `${inClass}/people`, "importRosterAction", { classId, text });
  const client = { caseId, engine: "mindVoyager" };
  const terms = { classId, title: TEXT, instructions: TEXT, client };
  await must(staff, "/assignments/new", "createAssignmentAction", terms);
  const assignment = await find(inClass, /\/assignments\/[\da-f-]{36}/);
  const sessionId = await must(trainee, "/", "startAttemptAction", {
    assignmentId: assignment.split("/")[2],
  });
  const session = `/sessions/${sessionId}`;
  const line = `${TEXT} [[say=${TEXT}]] [[n=5]]`;
  for (const turn of [1, 2]) {
    await must(trainee, session, "sendLineAction", {
      sessionId,
      id: `line-no-${turn}`,
      text: line,
      turn,
      knownTurns: 0,
    });
  }
  await must(trainee, session, "finishAction", { sessionId });
  await must(trainee, `${session}/debrief`, "handInAction", { sessionId, entries: { coreBeliefs: TEXT } });
  await must(staff, `/review/${sessionId}`, "addCommentAction", { sessionId, turn: 1, text: TEXT });
  const preset = new Blob([JSON.stringify({ name: TEXT, engine: "mindVoyager", settings: {} })]);
  const presetId = await must(staff, "/lab", "importPresetAction", { file: preset });
  const plan = {
    name: TEXT,
    client: "mindVoyager",
    cases: [caseId],
    presets: [presetId],
    therapists: [{ script: line }],
  };
  const experiment = `/lab/experiments/${await must(staff, "/lab/experiments/new", "startExperimentAction", plan)}`;
  await expect.poll(() => unfinishedWork(app)).toEqual([]);

  const as = (cookie, paths) => paths.map((path) => [path, (query = "") => get(path + query, cookie)]);
  return {
    pages: [
      ...as(pupil, ["/", "/classes", "/history", "/progress", "/settings", session, `${session}/debrief`]),
      ...as(owner, ["/cases", `/cases/${caseId}`, "/settings/people", "/review", `/review/${sessionId}`]),
      ...as(
        owner,
        ["", "/people", "/gradebook", "/picture"].map((tab) => inClass + tab),
      ),
      ...as(owner, [
        "/assignments/new",
        assignment,
        `${assignment}/edit`,
        "/lab",
        `/lab/presets/${presetId}`,
      ]),
      ...as(owner, ["/lab/presets/new", "/lab/experiments/new", experiment, `${experiment}/sessions`]),
      ...as("", [join]),
    ],
    sheets: as(owner, [
      ...["people/export", "gradebook/export", "gradebook/export?sheet=scores"].map(
        (path) => `${inClass}/${path}`,
      ),
      ...["summary.csv", "sessions.csv"].map((name) => `${experiment}/export/${name}`),
    ]),
    markdown: () => get(`${session}/export?format=markdown`, pupil),
  };
}

test("markup and formulas stay text in every page, query, sheet, header and export", async ({
  emptyApp: app,
}) => {
  test.slow();
  const { pages, sheets, markdown } = await createSchool(app);
  for (const [path, get] of pages) {
    for (const query of ["", ...QUERIES]) {
      const response = await get(`?${query}`);
      const html = await response.text();
      expect(response.status, `${path}?${query}`).toBe(200);
      expect(html.includes("<img src=x"), path).toBe(false);
      if (!query) expect(html.includes("&lt;img src=x"), path).toBe(true);
    }
  }
  for (const [path, get] of sheets) {
    const response = await get();
    expect(response.headers.get("content-disposition"), path).toMatch(/^attachment; /);
    expect(response.headers.has("x-injected")).toBe(false);
    const cells = Papa.parse(await response.text()).data.flat();
    expect(cells, path).toContain(`'${TEXT}`);
    expect(cells.filter((cell) => cell.startsWith("="))).toEqual([]);
  }
  const text = await (await markdown()).text();
  expect(text).toContain(String.raw`\<img src=x\>\[a\](b)`);
  expect(text).not.toMatch(/(?<!\\)(<img|\[a)/);
  // Next.js logs each error in a page with this mark.
  expect(app.output()).not.toMatch(/⨯|Unexpected/);
});
