import { z } from "zod";
import { Problem } from "../../problem.ts";
import { type Case, caseSchema, MAX_THEMES, text, texts, themeSchema } from "../case.ts";
import { detectLanguage } from "../case-language.ts";
import { type Entry, parseEntry, problemAt } from "../entry.ts";
import {
  extrasSchema,
  fileDiagramSchema,
  readDiagram,
  statedLanguage,
  writeDiagram,
} from "./common-fields.ts";

const name = caseSchema.shape.name.optional();
const list = texts.default([]);

const fileSchema = z.object({
  name,
  lang: statedLanguage,
  persona: z.object({
    name,
    age: text,
    gender: text,
    occupation: text,
    family_background: text,
    interpersonal_relationships: text,
    physical_condition: text,
    lifestyle: text,
    chief_complaint: text,
  }),
  background: text,
  main_ccd: fileDiagramSchema.extend({ name }),
  session_ccd: z.object({
    theme: text,
    structured_cbt_strategy: text.optional(),
    automatic_thought: themeSchema.shape.automaticThought,
    intermediate_belief: themeSchema.shape.intermediateBelief,
    resistance_triggers: themeSchema.shape.resistanceTriggers,
  }),
  preferences: z.object({ positive: list, negative: list }).prefault({}),
  client_characteristics: z
    .object({ possible_responses_under_different_emotions: list, other_client_characteristics: list })
    .prefault({}),
  external_experiences: caseSchema.shape.experiences,
  practicum: extrasSchema
    .extend({
      laterThemes: z
        .array(themeSchema)
        .max(MAX_THEMES - 1)
        .default([]),
    })
    .prefault({}),
});

export function readCars(entry: Entry): Case {
  const file = parseEntry(fileSchema, entry);
  const { persona, session_ccd: session, client_characteristics: characteristics } = file;
  const { laterThemes, ...extras } = file.practicum;
  const name = file.name ?? persona.name ?? file.main_ccd.name;
  if (!name) throw problemAt(entry, ["name"], "expected text, but it is missing or empty");
  const diagram = readDiagram(file.main_ccd);
  return {
    name,
    lang: file.lang ?? detectLanguage(diagram),
    ...extras,
    diagram,
    experiences: file.external_experiences,
    resistance: {
      persona: {
        age: persona.age,
        gender: persona.gender,
        occupation: persona.occupation,
        familyBackground: persona.family_background,
        interpersonalRelationships: persona.interpersonal_relationships,
        physicalCondition: persona.physical_condition,
        lifestyle: persona.lifestyle,
        chiefComplaint: persona.chief_complaint,
      },
      themes: [
        {
          title: session.theme,
          background: file.background,
          ...(session.structured_cbt_strategy && { strategy: session.structured_cbt_strategy }),
          automaticThought: session.automatic_thought,
          intermediateBelief: session.intermediate_belief,
          resistanceTriggers: session.resistance_triggers,
        },
        ...laterThemes,
      ],
      preferences: file.preferences,
      characteristics: {
        responses: characteristics.possible_responses_under_different_emotions,
        other: characteristics.other_client_characteristics,
      },
    },
  };
}

export function writeCars(client: Case): z.input<typeof fileSchema> {
  const { name, lang, card, voice, chart, experiences, resistance } = client;
  const [theme, ...laterThemes] = resistance?.themes ?? [];
  if (!resistance || !theme) {
    throw new Problem("invalid_input", `The CARS format needs a persona and a theme, and ${name} has none.`);
  }
  const { persona, preferences, characteristics } = resistance;
  return {
    name,
    lang,
    persona: {
      name,
      age: persona.age,
      gender: persona.gender,
      occupation: persona.occupation,
      family_background: persona.familyBackground,
      interpersonal_relationships: persona.interpersonalRelationships,
      physical_condition: persona.physicalCondition,
      lifestyle: persona.lifestyle,
      chief_complaint: persona.chiefComplaint,
    },
    background: theme.background,
    main_ccd: { name, ...writeDiagram(client) },
    session_ccd: {
      theme: theme.title,
      structured_cbt_strategy: theme.strategy ?? "",
      automatic_thought: theme.automaticThought,
      intermediate_belief: theme.intermediateBelief,
      resistance_triggers: theme.resistanceTriggers,
    },
    preferences,
    client_characteristics: {
      possible_responses_under_different_emotions: characteristics.responses,
      other_client_characteristics: characteristics.other,
    },
    external_experiences: experiences,
    practicum: { card, voice, chart, laterThemes },
  };
}
