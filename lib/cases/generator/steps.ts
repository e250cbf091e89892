import { z } from "zod";
import type { Call } from "../../model/model.ts";
import type { Speaker } from "../../model/roles.ts";
import type { Draft } from "../draft.ts";
import { fillGaps, hasGaps, isEmpty, written } from "../merge.ts";
import { list, words } from "./answer-fields.ts";
import type { Commission, Part } from "./brief.ts";
import { chartAnswerSchema, fillChart } from "./chart.ts";
import { explained, generatorTexts, type NoteName, promptFor, type TaskName } from "./prompt.ts";

/** One call to the model. Steps are small, so that a small model can keep to them. */
export interface Step {
  title: string;
  needed(draft: Draft): boolean;
  /** Resolves with a change, which is made to the draft as it is by then: someone may be editing it. */
  write(commission: Commission, model: Speaker, call: Call): Promise<(draft: Draft) => Draft>;
}

interface Task<Schema extends z.ZodObject> extends Omit<Step, "write"> {
  task: TaskName;
  reads: NoteName[];
  schema: Schema;
  apply(draft: Draft, answer: z.output<Schema>): Draft;
}

function step<Schema extends z.ZodObject>({ task, reads, schema, apply, ...rest }: Task<Schema>): Step {
  return {
    ...rest,
    async write(commission, model, call) {
      const prompt = promptFor(task, reads, commission);
      const answer = schema.parse(
        await model.answer({ ...prompt, schema: explained(task, schema, commission.draft) }, call),
      );
      return (draft) => apply(draft, answer);
    },
  };
}

const DIAGRAM: NoteName[] = ["history", "coreBeliefs", "rules", "coping"];

const outline = step({
  title: "The referral",
  task: "outline",
  reads: ["description"],
  schema: z.object({ name: words(3), introduction: words(8), problem: words(4), referral: words(35) }),
  needed: ({ name, card }) => hasGaps([name, card.referral]),
  apply: (draft, { name, ...card }) => fillGaps(draft, { name, card }),
});

const diagram = step({
  title: "History, beliefs and coping",
  task: "diagram",
  reads: ["name", "description"],
  schema: z.object({
    relevantHistory: words(60),
    coreBeliefs: list(8),
    intermediateBeliefs: list(20),
    copingStrategies: list(15),
  }),
  needed: (draft) => hasGaps(draft.diagram),
  apply: (draft, diagram) => fillGaps(draft, { diagram }),
});

const voice = step({
  title: "Voice and learning goals",
  task: "voice",
  reads: ["name", "description"],
  schema: z.object({ manner: words(15), sample: words(25), learningGoals: list(15) }),
  needed: (draft) => hasGaps(draft.voice),
  apply: (draft, { learningGoals, ...voice }) => fillGaps(draft, { voice, card: { learningGoals } }),
});

const chart = step({
  title: "The chart",
  task: "chart",
  reads: ["name", "introduction", "description"],
  schema: chartAnswerSchema,
  needed: (draft) => hasGaps(draft.chart) || hasGaps(draft.chart.risk),
  apply: fillChart,
});

const experience = (number: number) =>
  step({
    title: `Experience ${number}`,
    task: "experience",
    reads: ["name", "introduction", ...DIAGRAM, "setting"],
    schema: z.object({ situation: words(25), thought: words(15), feeling: words(5), behaviour: words(20) }),
    needed: (draft) => written(draft.experiences).length < number,
    apply(draft, answer) {
      const { stop, ...labels } = generatorTexts(draft.lang).reaction;
      const reaction = (["thought", "feeling", "behaviour"] as const)
        .map((key) => labels[key] + answer[key] + (/\p{P}$/u.test(answer[key]) ? "" : stop))
        .join(" ");
      return {
        ...draft,
        experiences: [...written(draft.experiences), { situation: answer.situation, reaction }],
      };
    },
  });

/** The first stage of the CARS generator. */
const persona = step({
  title: "The persona",
  task: "persona",
  reads: ["name", "introduction", "description", ...DIAGRAM, "chart", "sentences", "situations"],
  schema: z.object({
    age: words(3),
    gender: words(3),
    occupation: words(12),
    familyBackground: words(25),
    interpersonalRelationships: words(25),
    physicalCondition: words(20),
    lifestyle: words(20),
    chiefComplaint: words(25),
  }),
  needed: (draft) => hasGaps(draft.resistance.persona),
  apply: (draft, persona) => fillGaps(draft, { resistance: { persona } }),
});

/** With `traits`, the second stage of the CARS generator. */
const theme = step({
  title: "The session and its sore spots",
  task: "theme",
  reads: ["name", "persona", ...DIAGRAM, "dialogue"],
  schema: z.object({
    cbtTechnique: words(4),
    background: words(50),
    strategy: words(15),
    situation: words(20),
    thought: words(15),
    bodyLanguage: words(15),
    attitude: words(15),
    rule: words(15),
    assumption: words(20),
    therapistMistakes: list(15),
  }),
  needed: (draft) => isEmpty(draft.resistance.themes),
  apply(draft, { cbtTechnique: title, background, strategy, attitude, rule, assumption, ...answer }) {
    const theme = {
      title,
      background,
      strategy,
      automaticThought: {
        situation: answer.situation,
        cognition: answer.thought,
        reaction: answer.bodyLanguage,
      },
      intermediateBelief: { attitude, rule, assumption },
      resistanceTriggers: answer.therapistMistakes,
    };
    return fillGaps(draft, { resistance: { themes: [theme] } });
  },
});

const traits = step({
  title: "Preferences and characteristics",
  task: "traits",
  reads: ["name", "persona", ...DIAGRAM, "dialogue", "session"],
  schema: z.object({
    helpfulTherapist: list(15),
    unhelpfulTherapist: list(15),
    whenSafe: words(20),
    whenUneasy: words(20),
    whenPushed: words(20),
    traits: list(15),
  }),
  needed: (draft) => hasGaps(draft.resistance.preferences),
  apply: (draft, answer) =>
    fillGaps(draft, {
      resistance: {
        preferences: { positive: answer.helpfulTherapist, negative: answer.unhelpfulTherapist },
        characteristics: {
          responses: [answer.whenSafe, answer.whenUneasy, answer.whenPushed],
          other: answer.traits,
        },
      },
    }),
});

export const STEPS: Record<Part, Step[]> = {
  outline: [outline, diagram, voice, chart],
  experiences: [1, 2, 3, 4, 5].map(experience),
  resistance: [persona, theme, traits],
};
