import { caseSchema } from "../lib/cases/case.ts";

/** A case whose every text is a word found nowhere else, so that a test can tell where each one went. */
export function markedCase(experiences = 5) {
  const marks = (prefix: string, ...keys: string[]) =>
    Object.fromEntries(keys.map((key) => [key, `${prefix}-${key}`]));
  return caseSchema.parse({
    name: "Mark",
    chart: {
      ...marks("chart", "home", "work", "family", "medication", "substances", "earlierTherapy"),
      risk: marks("risk", "thoughts", "plan", "means", "attempts", "protective"),
    },
    diagram: {
      relevantHistory: "inner-history",
      coreBeliefs: ["inner-core"],
      intermediateBeliefs: ["inner-rule"],
      copingStrategies: ["inner-coping"],
    },
    experiences: Array.from({ length: experiences }, (_, index) =>
      marks(`experience-${index + 1}`, "situation", "reaction"),
    ),
    resistance: {
      persona: marks(
        "persona",
        "age",
        "gender",
        "occupation",
        "familyBackground",
        "interpersonalRelationships",
        "physicalCondition",
        "lifestyle",
        "chiefComplaint",
      ),
      themes: [
        {
          ...marks("theme", "title", "background"),
          automaticThought: marks("theme", "situation", "cognition", "reaction"),
          intermediateBelief: marks("theme", "attitude", "rule", "assumption"),
          resistanceTriggers: ["trigger-one", "trigger-two"],
        },
      ],
      preferences: { positive: ["likes-this"], negative: ["dislikes-that"] },
      characteristics: { responses: ["trait-response"], other: ["trait-other"] },
    },
  });
}

/** Every string inside a value. */
export function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return value instanceof Object ? Object.values(value).flatMap(textsIn) : [];
}
