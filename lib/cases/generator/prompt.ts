import { z } from "zod";
import { dataFiles } from "../../data-file.ts";
import type { Language } from "../../language.ts";
import type { Message, Prompt } from "../../model/model.ts";
import type { Draft } from "../draft.ts";
import { written } from "../merge.ts";
import { riskChoices } from "./answer-fields.ts";
import type { Commission } from "./brief.ts";

const noteNameSchema = z.enum([
  "description",
  "name",
  "introduction",
  "history",
  "coreBeliefs",
  "rules",
  "coping",
  "chart",
  "persona",
  "sentences",
  "dialogue",
  "situations",
  "session",
  "setting",
]);

const taskNameSchema = z.enum([
  "outline",
  "diagram",
  "voice",
  "chart",
  "experience",
  "persona",
  "theme",
  "traits",
]);

export type NoteName = z.infer<typeof noteNameSchema>;
export type TaskName = z.infer<typeof taskNameSchema>;
type Notes = Record<NoteName, string>;

const taskSchema = z.object({
  ask: z.string(),
  /** What a field of the answer is to say. `{name}` stands for the client. */
  fields: z.record(z.string(), z.string()).default({}),
  /** The answer for each of `exampleClients`. Unless a task restates its notes it needs two: a small model copies a lone one. */
  examples: z.array(z.record(z.string(), z.unknown())),
});

const read = dataFiles(
  z.object({
    system: z.string(),
    provenance: z.string(),
    /** Where each experience takes place, from the easiest to tell to the hardest. */
    settings: z.array(z.string()),
    reaction: z.object({ thought: z.string(), feeling: z.string(), behaviour: z.string(), stop: z.string() }),
    /** The chart's sentence for each choice on risk. */
    riskAnswers: z.object({
      thoughts: z.record(riskChoices.shape.thoughts, z.string()),
      plan: z.record(riskChoices.shape.plan, z.string()),
      means: z.record(riskChoices.shape.means, z.string()),
      attempts: z.record(riskChoices.shape.attempts, z.string()),
    }),
    /** The content note for a client who says yes to any of them. */
    riskNote: z.string(),
    labels: z.record(noteNameSchema, z.string()),
    exampleClients: z.array(z.partialRecord(noteNameSchema, z.string())),
    tasks: z.record(taskNameSchema, taskSchema),
  }),
);

export const generatorTexts = (lang: Language) => read(`prompts/${lang}/case-generator.yaml`);

/** Enough to keep a persona true to a case's experiences, and few enough for a small context. */
const MAX_SITUATIONS = 5;

function notesOn({ draft, brief }: Commission): Notes {
  const { diagram, resistance } = draft;
  const { risk: _, ...facts } = draft.chart;
  const experiences = written(draft.experiences);
  return {
    description: brief.description ?? "",
    name: draft.name,
    introduction: draft.card.introduction,
    history: diagram.relevantHistory,
    coreBeliefs: diagram.coreBeliefs.join(" "),
    rules: diagram.intermediateBeliefs.join(" "),
    coping: diagram.copingStrategies.join(" "),
    chart: written(Object.values(facts)).join(" "),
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

/** A task on the chosen notes, after the same task done for other clients. */
export function promptFor(task: TaskName, reads: NoteName[], commission: Commission): Prompt {
  const { system, labels, exampleClients, tasks } = generatorTexts(commission.draft.lang);
  const { ask, examples } = tasks[task];
  const own = notesOn(commission);
  const shown = reads.filter((name) => own[name].trim());
  const lines = (notes: Partial<Notes>) =>
    shown.flatMap((name) => (notes[name] ? labels[name] + notes[name].trim() : [])).join("\n");
  const worked = examples.flatMap((example, index): Message[] => [
    { role: "user", content: lines(exampleClients[index] ?? {}) },
    { role: "assistant", content: JSON.stringify(example) },
  ]);
  return {
    system: `${system}\n${ask}`,
    messages: [...worked, { role: "user", content: lines(own) }],
  };
}

/** A task's answer, with its open fields put as questions about this client. */
export function explained(task: TaskName, { shape }: z.ZodObject, { lang, name }: Draft): z.ZodObject {
  const questions = generatorTexts(lang).tasks[task].fields;
  const fields = Object.entries<z.ZodType>(shape).map(([key, field]) => {
    const question = questions[key]?.replaceAll("{name}", () => name);
    return [key, question ? field.describe([question, field.description].join(" ").trim()) : field];
  });
  return z.object(Object.fromEntries(fields));
}
