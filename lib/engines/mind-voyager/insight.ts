import { type Check, type Exchange, stateOf } from "../engine.ts";
import { diagramTruths, type Effect, type Insight } from "../insight.ts";
import type { Settings } from "./settings.ts";
import type { State, VoyagerStory } from "./state.ts";

/** History, core beliefs, intermediate beliefs and coping. */
const INNER_BOXES = 4;

/** A reaction is one text, which the built-in and the imported cases both label in this order. */
const LABELLED_REACTION =
  /^(?:Thought|Automatic thoughts|想法|自动思维)[:：](.+?)(?:Feeling|Emotions|感受|情绪)[:：](.+?)(?:Did|Behaviou?r|做法|行为)[:：](.+)$/su;

export const insight: Insight<Settings, State, null> = {
  course: (story) => ({
    title: "Share of the diagram open",
    start: openShare(story, story.start),
    effects: story.exchanges.map((exchange) => effectOf(story, exchange)),
  }),

  truths(story) {
    const { diagram, experiences } = story.scene.case;
    const { visible, internal } = stateOf(story);
    const revealed = visible > 0;
    const reactions = (part: number) => ({
      texts: experiences.map(({ reaction }) => LABELLED_REACTION.exec(reaction)?.[part]?.trim() ?? reaction),
      revealed,
    });
    return {
      ...diagramTruths(diagram, internal),
      situation: { texts: experiences.map(({ situation }) => situation), revealed },
      automaticThoughts: reactions(1),
      emotions: reactions(2),
      behaviours: reactions(3),
    };
  },
};

const titleOf = ({ critic }: Check) => (critic === "question" ? "Depth of question" : "Rapport");

function openShare({ scene }: VoyagerStory, { visible, internal }: State): number {
  const open = visible + (internal ? INNER_BOXES : 0);
  return Math.round((100 * open) / (scene.case.experiences.length + INNER_BOXES));
}

function effectOf(story: VoyagerStory, { before, after, checks }: Exchange<State, null>): Effect {
  const beliefs = after.internal && !before.internal;
  const experience = after.visible > before.visible;
  const rated = checks.filter((check) => check.rating !== undefined);
  const sentences = [
    ...rated.map((check) => `${titleOf(check)} was ${check.rating} of 5.`),
    beliefs && "History, beliefs and coping opened.",
    experience && `Experience ${after.visible} opened.`,
  ];
  const setback = Math.min(0, ...rated.map((check) => setbackOf(story.scene.settings, check)));
  return {
    level: openShare(story, after),
    shift: beliefs ? 1 : experience ? 0.5 : setback,
    mark: rated.length > 0 ? `${Math.max(...rated.map(({ rating = 0 }) => rating))}/5` : undefined,
    summary: sentences.filter(Boolean).join(" ") || undefined,
    notes: rated.flatMap((check) => (check.reason ? { title: titleOf(check), text: check.reason } : [])),
  };
}

/** Nothing locks again, so a loss is a chance missed. A good reflection is no deep question, and no loss. */
function setbackOf(settings: Settings, { critic, rating = 0 }: Check): number {
  if (critic === "question") return rating === 1 ? -0.4 : 0;
  return (rating - settings.rapport_threshold) / 5;
}
