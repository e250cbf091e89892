import { FIT_TITLES, FORM_TITLES, HARMS, KIND_TITLES } from "../../engines/reading/levels.ts";
import type { CoachingPoint } from "../findings.ts";
import { MATCH_TITLES, percent, UNSCORED } from "../labels.ts";
import { MAX_SCORE, MAX_TOTAL } from "../rubric/items.ts";
import type { SessionRecord } from "./record.ts";

type Block = string | false | null | undefined | 0;
type Debrief = NonNullable<SessionRecord["debrief"]>;

const MISSING = "Missing: the model has not given this.";

/** Text that follows a label stays text, on the label's line: it can start no block, link or tag. */
const plain = (text: string) => text.replace(/[\\`*_[\]<>&|~#$]/g, "\\$&").replace(/\s*[\r\n]\s*/g, "<br>");
const labelled = (label: string, text?: string): Block => text && `**${plain(label)}:** ${plain(text)}`;

export function markdownOf(record: SessionRecord): string {
  const { client, debrief } = record;
  const blocks: Block[] = [
    `# Session with ${plain(client)}`,
    labelled(
      "Setting",
      [record.engineTitle, record.preset, record.mode, record.startedAt.slice(0, 10)].join(", "),
    ),
    labelled("Referral", record.referral),
    labelled("Outcome", record.outcome),
    record.branchTurn && `Tried again from turn ${record.branchTurn}, after the answers were seen.`,
    "## Transcript",
    ...record.turns.flatMap(({ number, hint, therapist, code, reading, effect, ...turn }) => [
      `### Turn ${number}`,
      labelled("Hint", hint),
      labelled(code ? `Therapist (${FORM_TITLES[code].toLowerCase()})` : "Therapist", therapist),
      labelled(turn.nonverbal ? `${client} (${turn.nonverbal})` : client, turn.client),
      reading && labelled("Read as", `${KIND_TITLES[reading.kind]}. ${FIT_TITLES[reading.fit]}.`),
      reading?.harm && labelled("Flagged as harmful", HARMS[reading.harm].title),
      labelled("Inside", effect?.summary),
      ...(effect?.notes.map(({ title, text }) => labelled(title, text)) ?? []),
    ]),
    labelled("Therapist, unanswered", record.unanswered),
    ...(debrief ? [codes, formulation, ratings].flatMap((section) => section(debrief)) : []),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function codes({ tally, talkShare }: Debrief): Block[] {
  return [
    "## Kinds of line",
    tally?.counts.map(({ code, count }) => `- ${FORM_TITLES[code]}: ${count}`).join("\n") ?? MISSING,
    labelled("Reflections per question", tally?.reflectionsPerQuestion?.toFixed(1)),
    tally?.openShare !== undefined && labelled("Questions that were open", percent(tally.openShare)),
    talkShare && labelled("Therapist's share of the talk", percent(talkShare)),
  ];
}

function formulation(debrief: Debrief): Block[] {
  return [
    "## Formulation",
    ...debrief.formulation.flatMap(({ title, truth, entry, finding }) => [
      `### ${title}`,
      labelled("Written", entry),
      labelled("In the file", truth.join("\n")),
      finding && labelled(MATCH_TITLES[finding.match], finding.reason),
      finding && `The session had ${finding.revealed ? "" : "not "}revealed this.`,
    ]),
  ];
}

function ratings({ tooShort, coaching, rubric, total, models }: Debrief): Block[] {
  if (tooShort) return ["## Coaching and rubric", "This session is too short to rate."];
  const point = (kind: string, { turn, quote, why, better }: CoachingPoint) => [
    `### ${kind}: turn ${turn}`,
    labelled("Said", quote),
    labelled("Why it mattered", why),
    labelled("A line to try", better),
  ];
  return [
    "## Coaching",
    !coaching && MISSING,
    ...(coaching?.strengths.flatMap((each) => point("Strength", each)) ?? []),
    ...(coaching?.improvements.flatMap((each) => point("To improve", each)) ?? []),
    "## Rubric (CTRS-aligned)",
    labelled("A model's draft, not a grade", models.join(", ")),
    ...rubric.flatMap(({ title, finding }) => {
      if (!finding) return [`### ${title}`, MISSING];
      if (finding.score === null) {
        return [`### ${title}: ${UNSCORED[finding.cause].title.toLowerCase()}`, UNSCORED[finding.cause].text];
      }
      return [
        `### ${title}: ${finding.score} of ${MAX_SCORE}`,
        labelled(`Turn ${finding.evidence.turn}`, finding.evidence.quote),
        labelled("Reason", finding.reason),
      ];
    }),
    labelled("Total", total === null ? "none, since not every item is scored" : `${total} of ${MAX_TOTAL}`),
  ];
}
