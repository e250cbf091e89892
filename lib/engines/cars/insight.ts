import { diagramTruths, type Insight } from "../insight.ts";
import type { Settings } from "./settings.ts";
import { type Appraisal, profileOf, type State } from "./state.ts";

const LARGEST_CHANGE = 20;

export const insight: Insight<Settings, State, Appraisal> = {
  course: ({ scene, start, exchanges }) => ({
    title: "Emotion",
    start: start.emotion,
    floor: scene.settings.termination_threshold,
    effects: exchanges.map(({ before, after, reply }) => {
      const change = after.emotion - before.emotion;
      const sentences = [
        change === 0
          ? `Emotion stayed at ${after.emotion}.`
          : `Emotion ${change > 0 ? "rose" : "fell"} from ${before.emotion} to ${after.emotion}.`,
        reply.inner.trigger && `It touched a trigger: “${reply.inner.trigger}”.`,
        after.left && `${scene.case.name} walked out.`,
      ];
      return {
        level: after.emotion,
        shift: after.left ? -1 : change / LARGEST_CHANGE,
        mark: change.toLocaleString("en", { signDisplay: "exceptZero" }).replace("-", "−"),
        summary: sentences.filter(Boolean).join(" "),
        notes: [
          { title: "Thought", text: reply.inner.thought },
          { title: "Intention", text: reply.inner.intention },
        ].filter(({ text }) => text),
      };
    }),
  }),

  truths({ scene }) {
    const { situation, cognition, reaction } = profileOf(scene).theme.automaticThought;
    return {
      ...diagramTruths(scene.case.diagram),
      situation: { texts: [situation] },
      automaticThoughts: { texts: [cognition] },
      emotions: { texts: [reaction] },
      behaviours: { texts: [reaction] },
    };
  },
};
