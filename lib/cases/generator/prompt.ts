import { z } from "zod";
import { dataFiles } from "../../data-file.ts";
import type { Language } from "../../language.ts";
import type { Prompt } from "../../model/model.ts";
import { written } from "../merge.ts";
import type { Commission } from "./brief.ts";

const noteNameSchema = z.enum([
  "description",
  "name",
  "introduction",
  "history",
  "coreBeliefs",
  "rules",
  "coping",
  "persona",
  "sentences",
  "dialogue",
  "situations",
  "session",
  "setting",
]);

const taskNameSchema = z.enum(["outline", "diagram", "voice", "experience", "persona", "theme", "traits"]);

export type NoteName = z.infer<typeof noteNameSchema>;
export type TaskName = z.infer<typeof taskNameSchema>;
type Notes = Record<NoteName, string>;

const notesSchema = z.record(noteNameSchema, z.string());

const read = dataFiles(
  z.object({
    system: z.string(),
    provenance: z.string(),
    /** Where each experience takes place, from the easiest to tell to the hardest. */
    settings: z.array(z.string()),
    reaction: z.object({ thought: z.string(), feeling: z.string(), behaviour: z.string(), stop: z.string() }),
    labels: notesSchema,
    exampleNotes: notesSchema,
    tasks: z.record(
      taskNameSchema,
      z.object({ ask: z.string(), example: z.record(z.string(), z.unknown()) }),
    ),
  }),
);

export const generatorTexts = (lang: Language) => read(`prompts/${lang}/case-generator.yaml`);

/** Enough to keep a persona true to a case's experiences, and few enough for a small context. */
const MAX_SITUATIONS = 5;

function notesOn({ draft, brief }: Commission): Notes {
  const { diagram, resistance } = draft;
  const experiences = written(draft.experiences);
  return {
    description: brief.description ?? "",
    name: draft.name,
    introduction: draft.card.introduction,
    history: diagram.relevantHistory,
    coreBeliefs: diagram.coreBeliefs.join(" "),
    rules: diagram.intermediateBeliefs.join(" "),
    coping: diagram.copingStrategies.join(" "),
    persona: Object.values(resistance.persona).filter(Boolean).join(" / "),
    sentences: brief.sentences?.join(" ") ?? "",
    dialogue: brief.dialogue?.join("\n") ?? "",
    situations: experiences
      .slice(0, MAX_SITUATIONS)
      .map(({ situation }) => situation)
      .join(" "),
    session: resistance.themes[0]?.background ?? "",
    setting: generatorTexts(draft.lang).settings[experiences.length] ?? "",
  };
}

/** A task on the chosen notes, after the same task done for another client: a small model needs to be shown. */
export function promptFor(task: TaskName, reads: NoteName[], commission: Commission): Prompt {
  const { system, labels, exampleNotes, tasks } = generatorTexts(commission.draft.lang);
  const own = notesOn(commission);
  const shown = reads.filter((name) => own[name].trim());
  const lines = (notes: Notes) => shown.map((name) => `${labels[name]}${notes[name].trim()}`).join("\n");
  return {
    system: `${system}\n${tasks[task].ask}`.trim(),
    messages: [
      { role: "user", content: lines(exampleNotes) },
      { role: "assistant", content: JSON.stringify(tasks[task].example) },
      { role: "user", content: lines(own) },
    ],
  };
}
