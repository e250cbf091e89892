import type { Form } from "../engines/reading/levels.ts";

/** A trainee's own words, found in the turn that is cited. */
interface Evidence {
  turn: number;
  quote: string;
}

export type ItemFinding =
  | { score: number; evidence: Evidence; reason: string }
  /** `unsupported`: the quote was not in the turn. `beyond` is in debriefs from version 0.2.0 only. */
  | { score: null; cause: "unobserved" | "unsupported" | "beyond" };

export interface CoachingPoint extends Evidence {
  why: string;
  /** Absent for a strength, and in some debriefs from version 0.2.0. */
  better?: string;
}

export type Match = "matched" | "partly" | "missed";

/** What the model had before it: the whole session, or an excerpt. In version 0.2.0 it could be single lines. */
export type Coverage = "whole" | "excerpt" | "lines";

/** What each part of the feedback stores. */
export interface Findings {
  code: Form;
  rubric: ItemFinding & { reading: Coverage };
  coaching: { strengths: CoachingPoint[]; improvements: CoachingPoint[]; reading: Coverage };
  formulation: { match: Match; reason: string; revealed: boolean };
}

export type Part = keyof Findings;
