import type { Session } from "../sessions/store.ts";
import type { Findings, Part } from "./findings.ts";
import { ELEMENTS } from "./formulation/elements.ts";
import { RUBRIC_ITEMS } from "./rubric/items.ts";
import { MIN_TURNS_TO_RATE } from "./run.ts";
import { readJudgements, readStanding } from "./store.ts";
import { tallyOf } from "./tally.ts";

/** The findings that are in so far, by key, and why any others failed. */
export interface PartView<Of extends Part> {
  found: Partial<Record<string, Findings[Of]>>;
  failure?: string;
  pending: boolean;
}

/** A session's feedback as it stands. It belongs among the answers. */
export function readFeedback(session: Session) {
  const status = readStanding(session.id)?.status ?? ("unasked" as const);
  const models = new Set<string>();

  function partView<Of extends Part>(part: Of, expected: number): PartView<Of> {
    const judgements = readJudgements(session.id, part);
    const view: PartView<Of> = { found: {}, pending: status === "running" && judgements.size < expected };
    for (const [key, { finding, failure, model }] of judgements) {
      if (finding) view.found[key] = finding;
      if (failure) view.failure = failure.message;
      if (model) models.add(model);
    }
    return view;
  }

  const tooShort = session.turns < MIN_TURNS_TO_RATE;
  const codes = partView("code", session.turns);
  const coded = Object.values(codes.found).flatMap((code) => code ?? []);
  return {
    status,
    tooShort,
    codes,
    /** Counts of some turns would mislead, so there are none until every turn is coded. */
    tally: coded.length > 0 && coded.length === session.turns ? tallyOf(coded) : undefined,
    coaching: partView("coaching", tooShort ? 0 : 1),
    rubric: partView("rubric", tooShort ? 0 : RUBRIC_ITEMS.length),
    formulation: partView("formulation", ELEMENTS.length),
    models: [...models],
  };
}

export type Feedback = ReturnType<typeof readFeedback>;
