import { z } from "zod";
import type { Language } from "../../language.ts";
import { type Case, caseSchema, MAX_EXPERIENCES, text, texts } from "../case.ts";
import { detectLanguage } from "../case-language.ts";
import { type Entry, expectation, parseEntry, problemAt } from "../entry.ts";
import { statedLanguage } from "./common-fields.ts";

const list = texts.default([]);

const identitySchema = z.object({ name: caseSchema.shape.name, id: text.max(100).default("") });

/** A row may leave out what the client's other rows say. */
const rowSchema = z.object({
  lang: statedLanguage,
  history: text.optional(),
  helpless_belief: list,
  helpless_belief_current: list,
  unlovable_belief: list,
  unlovable_belief_current: list,
  worthless_belief: list,
  worthless_belief_current: list,
  intermediate_belief: list,
  intermediate_belief_depression: list,
  coping_strategies: list,
  situation: text,
  auto_thought: list,
  emotion: list,
  behavior: list,
});

type Row = z.infer<typeof rowSchema>;
type RowEntry = Entry & z.infer<typeof identitySchema>;

/** The rows of one client, in the order of their ids. */
export type RowGroup = [RowEntry, ...RowEntry[]];

/** The row's field to blame when a part of the merged case is at fault. */
const ORIGINS: Record<PropertyKey, keyof Row> = {
  relevantHistory: "history",
  coreBeliefs: "helpless_belief",
  intermediateBeliefs: "intermediate_belief",
  copingStrategies: "coping_strategies",
};

const WORDS = {
  en: {
    thought: "Automatic thoughts: ",
    emotion: "Emotions: ",
    behavior: "Behavior: ",
    depressed: "During depression: ",
    comma: ", ",
    stop: ".",
  },
  zh: {
    thought: "自动思维：",
    emotion: "情绪：",
    behavior: "行为：",
    depressed: "抑郁期间：",
    comma: "、",
    stop: "。",
  },
} satisfies Record<Language, object>;

const natural = new Intl.Collator("en", { numeric: true }).compare;

/** A client is a name together with the id's prefix: rows `3-1` and `3-2` of one name are one client. */
export function groupRows(entries: Entry[]): RowGroup[] {
  const groups = new Map<string, RowGroup>();
  for (const entry of entries) {
    const row = { ...entry, ...parseEntry(identitySchema, entry) };
    const key = JSON.stringify([row.name.normalize(), row.id.replace(/[-–_][^-–_]*$/, "")]);
    const group = groups.get(key);
    if (!group) groups.set(key, [row]);
    else if (group.push(row) > MAX_EXPERIENCES) {
      throw problemAt(row, ["id"], `expected at most ${MAX_EXPERIENCES} rows for one client`);
    }
  }
  const byId = (a: RowEntry, b: RowEntry) => natural(a.id, b.id) || natural(a.name, b.name);
  return [...groups.values()].map((group) => group.sort(byId)).sort(([a], [b]) => byId(a, b));
}

export function readRows(group: RowGroup): Case {
  const [first] = group;
  const rows = group.map((entry) => parseEntry(rowSchema, entry));
  const merged = (pick: (row: Row) => string | string[]) => [...new Set(rows.flatMap(pick))];
  const diagram = {
    relevantHistory: merged((row) => row.history ?? []).join("\n"),
    coreBeliefs: merged(coreBeliefs),
    intermediateBeliefs: merged((row) => row.intermediate_belief.flatMap(splitBeliefs)),
    copingStrategies: merged((row) => row.coping_strategies),
  };
  const lang = rows.find((row) => row.lang)?.lang ?? detectLanguage(diagram);
  const whenDepressed = merged((row) => row.intermediate_belief_depression.flatMap(splitBeliefs));
  diagram.intermediateBeliefs = diagram.intermediateBeliefs.concat(
    whenDepressed.map((belief) => WORDS[lang].depressed + belief),
  );
  const experiences = rows.map((row) => ({ situation: row.situation, reaction: reaction(row, lang) }));

  const result = caseSchema.safeParse(
    { name: first.name, lang, diagram, experiences },
    { error: expectation },
  );
  if (result.success) return result.data;
  const { path: [part, place = ""] = [], message } = result.error.issues[0] ?? {};
  if (part === "diagram") {
    const fields = place === "coreBeliefs" ? ", with unlovable_belief and worthless_belief" : "";
    throw problemAt(first, [ORIGINS[place] ?? place], `${message} (over all this client's rows${fields})`);
  }
  const row = group[Number(place)] ?? first;
  throw problemAt(row, ["auto_thought"], `${message} (together with emotion and behavior)`);
}

function coreBeliefs(row: Row): string[] {
  return (["helpless", "unlovable", "worthless"] as const).flatMap((family) => [
    ...row[`${family}_belief`],
    ...row[`${family}_belief_current`],
  ]);
}

/** The data set packs beliefs into one text: a line each or numbered "(1)", under headings in square brackets. */
function splitBeliefs(packed: string): string[] {
  let heading = "";
  return packed.split(/[\r\n]|(?<=^|[\s。])[(（]\d+[)）]/).flatMap((piece) => {
    const belief = piece.trim();
    if (!/^\[[^\]]+\]$/.test(belief)) return belief ? heading + belief : [];
    heading = `${belief} `;
    return [];
  });
}

function reaction(row: Row, lang: Language): string {
  const words = WORDS[lang];
  const sentence = (label: string, body: string) =>
    body ? label + body + (/[.!?…。！？]["'”’)]?$/.test(body) ? "" : words.stop) : [];
  return [
    sentence(words.thought, row.auto_thought.join(" ")),
    sentence(words.emotion, row.emotion.join(words.comma)),
    sentence(words.behavior, row.behavior.join(" ")),
  ]
    .flat()
    .join(" ");
}
