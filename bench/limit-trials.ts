import { builtInCases } from "../lib/cases/built-in.ts";
import { MAX_CLIENTS, MAX_FILE_BYTES } from "../lib/cases/case-file.ts";
import { BLANKS, draftOf } from "../lib/cases/draft.ts";
import { generatorInput, mindVoyagerFile } from "../lib/cases/sample-files.ts";
import { MAX_ROSTER_BYTES, MAX_ROSTER_ROWS } from "../lib/classroom/classes/roster-limits.ts";
import { ELEMENTS, MAX_ENTRY_LENGTH } from "../lib/feedback/formulation/elements.ts";
import { MAX_PRESET_BYTES } from "../lib/lab/presets/preset-file.ts";
import { MAX_LINE_LENGTH, MAX_TURNS } from "../lib/sessions/line.ts";

/** Makes an input of so many times its limit. */
type Scaled<Value> = (times: number) => Value;

const words = (length: number) => `${"".padEnd(length - 1, "so on ")}.`;
const listOf = <Item>(length: number, item: (index: number) => Item) =>
  Array.from({ length }, (_, n) => item(n));
const padded = (value: unknown, bytes: number) => JSON.stringify(value).padEnd(bytes);

const script: Scaled<string> = (times) => listOf(MAX_TURNS * times, () => words(MAX_LINE_LENGTH)).join("\n");

const caseFile: Scaled<string> = (times) => {
  const experiences = [{ situation: words(1000), reaction: words(1000) }];
  const client = (n: number) => ({ ...mindVoyagerFile, name: `Ida ${n}`, external_experiences: experiences });
  return padded(listOf(MAX_CLIENTS * times, client), MAX_FILE_BYTES * times);
};

const plan = (repeats: number, therapist: unknown = "skilled") => ({
  client: "cars",
  cases: ["dana"],
  presets: ["easy"],
  therapists: [therapist],
  turns: 100,
  repeats,
});

/** A record of an experiment holds its cases whole, and this many come near the limit on values. */
const planFile: Scaled<string> = (times) => {
  const entry = builtInCases().find(({ id }) => id === "dana");
  const cases = listOf(MAX_CLIENTS * times, () => entry);
  return JSON.stringify({ ...plan(1), cases });
};

interface Ids {
  sessionId: string;
  classId: string;
  caseId: string;
}

/** Each kind of input that is large or is worked on: its page, its action and its value. */
export function actionTrials({ sessionId, classId, caseId }: Ids) {
  const [room, people] = [`/sessions/${sessionId}`, `/classes/${classId}/people`];
  const row = (n: number) => `Cy,cy-${n}@example.org,`.padEnd(MAX_ROSTER_BYTES / MAX_ROSTER_ROWS - 1, "x");
  const file = (text: string) => ({ file: new Blob([text]) });
  const experience = { ...BLANKS.experience, situation: words(5500) };
  return {
    "A line": [
      room,
      "sendLineAction",
      (times) => ({
        sessionId,
        id: `line-of-${times}`,
        text: words(MAX_LINE_LENGTH * times),
        turn: 1,
        knownTurns: 0,
      }),
    ],
    "A formulation": [
      room,
      "saveDraftAction",
      (times) => ({
        sessionId,
        entries: Object.fromEntries(ELEMENTS.map(({ key }) => [key, words(MAX_ENTRY_LENGTH * times)])),
      }),
    ],
    "A roster": [
      people,
      "importRosterAction",
      (times) => ({
        classId,
        text: `Name,Email,Note\n${listOf((MAX_ROSTER_ROWS - 1) * times, row).join("\n")}`,
      }),
    ],
    "A case file": ["/cases/import", "importCasesAction", (times) => file(caseFile(times))],
    "A search of those cases": [
      "/",
      "browseCardsAction",
      (times) => ({ engine: "mindVoyager", search: words(200 * times) }),
    ],
    "A draft case": [
      `/cases/${caseId}`,
      "syncCaseAction",
      (times) => ({
        id: caseId,
        edit: {
          base: draftOf({ experiences: [BLANKS.experience] }),
          draft: { experiences: listOf(1000 * times, () => experience) },
        },
      }),
    ],
    "A description": [
      "/cases/generate",
      "generateFromParagraphAction",
      (times) => ({ description: words(4000 * times) }),
    ],
    "A generator's file": [
      "/cases/generate",
      "generateFromFileAction",
      (times) => file(JSON.stringify(listOf(20 * times, () => generatorInput))),
    ],
    "A preset file": [
      "/lab",
      "importPresetAction",
      (times) => file(padded({ name: "Big", engine: "cars", settings: {} }, MAX_PRESET_BYTES * times)),
    ],
    "A plan": ["/lab/experiments/new", "estimateExperimentAction", (times) => plan(5000 * times)],
    "A plan's script": [
      "/lab/experiments/new",
      "estimateExperimentAction",
      (times) => plan(1, { script: script(times).slice(0, 400_000 * times) }),
    ],
  } satisfies Record<string, [string, string, Scaled<unknown>]>;
}

/** Each kind of file that the command line takes: its command, and its text. */
export const FILE_TRIALS = {
  "A case file": ["cases check", caseFile],
  "A script": ["simulate --client cars --turns 1 --script", script],
  "A plan": ["experiment --estimate", planFile],
} satisfies Record<string, [string, Scaled<string>]>;

/** What fits in a request, and is as costly to refuse as can be: every item of it is a fault. */
export const ALL_FAULTS = {
  "A list of wrong items": [
    "/lab/experiments/new",
    "estimateExperimentAction",
    () => ({ ...plan(1), therapists: listOf(900_000, () => 1) }),
  ],
  "Unknown keys": [
    "/",
    "startPracticeAction",
    () => ({
      caseId: "dana",
      engine: "cars",
      settings: Object.fromEntries(listOf(400_000, (n) => [`k${n}`, null])),
    }),
  ],
  "A file of empty clients": [
    "/cases/import",
    "previewCasesAction",
    () => ({ file: new Blob([JSON.stringify(listOf(1_700_000, () => ({})))]) }),
  ],
} satisfies Record<string, [string, string, () => unknown]>;
