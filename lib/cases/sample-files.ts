/** Small files in each format, for tests. */

const diagram = {
  relevant_history: "Ida changed schools every year.",
  core_beliefs: ["I am an outsider.", "I am forgettable."],
  intermediate_beliefs: ["If I settle in, I will be moved on."],
  coping_strategies: ["Keeps her boxes packed."],
};

export const mindVoyagerFile = {
  source: "a course",
  name: "Ida",
  internal_cognitive_diagram: diagram,
  external_experiences: [{ situation: "A neighbour waved.", reaction: "She looked at her phone." }],
};

export const carsFile = {
  name: "Ida",
  persona: {
    age: "29",
    gender: "Woman",
    occupation: "Surveyor",
    family_background: "An army family.",
    interpersonal_relationships: "Few.",
    physical_condition: "Well.",
    lifestyle: "Moves often.",
    chief_complaint: "Lonely.",
  },
  background: "Her second session.",
  main_ccd: diagram,
  session_ccd: {
    theme: "Goals",
    structured_cbt_strategy: "",
    automatic_thought: { situation: "Asked to plan.", cognition: "I won't be here.", reaction: "Shrugs." },
    intermediate_belief: { attitude: "Ties hurt.", rule: "Travel light.", assumption: "If I stay, I lose." },
    resistance_triggers: ["Asking her to commit"],
  },
  preferences: { positive: ["Patience"], negative: ["Pressure"] },
  client_characteristics: {
    possible_responses_under_different_emotions: ["Goes quiet."],
    other_client_characteristics: ["Punctual."],
  },
};

export const patientPsiRow = {
  name: "Ida",
  id: "1-1",
  history: diagram.relevant_history,
  helpless_belief: [],
  unlovable_belief: diagram.core_beliefs,
  worthless_belief: [],
  intermediate_belief: "If I settle in, I will be moved on.",
  coping_strategies: "Keeps her boxes packed.",
  situation: "A neighbour waved.",
  auto_thought: "Why start?",
  emotion: ["sad", "wary"],
  behavior: "Looked at her phone.",
};

export function jsonBytes(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value, null, 2));
}

export const generatorInput = {
  main_ccd: { name: "Ida", ...diagram },
  mesc_sentences: ["I never unpack.", "Nobody would notice.", "It is only for now."],
  dialogue_excerpt: [
    { role: "Therapist", content: "Shall we plan the spring?" },
    { role: "Client", content: "I doubt I'll be here." },
  ],
};
