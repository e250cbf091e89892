import { z } from "zod";
import type { Code } from "./codes.ts";

/** Which task of a CBT session a line works on. */
export const moveSchema = z.enum([
  "agenda",
  "feedback",
  "empathy",
  "choice",
  "thoughts",
  "technique",
  "homework",
  "lecture",
  "criticism",
  "none",
]);
export type Move = z.infer<typeof moveSchema>;

/** How a line treats the client. */
export const mannerSchema = z.enum(["attuned", "curious", "collaborative", "flat", "pushy", "hostile"]);
export type Manner = z.infer<typeof mannerSchema>;

/** How skilful one line is, from 0 to 6. */
export interface Craft {
  rating: number;
  manner: Manner;
  move: Move;
}

/** A trainee's own words, found in the turn that is cited. */
export interface Evidence {
  turn: number;
  quote: string;
}

export type ItemFinding =
  | { score: number; evidence: Evidence; reason: string }
  /** `unsupported`: the quote was not in the turn. `beyond`: it takes a model that can weigh a whole session. */
  | { score: null; cause: "unobserved" | "unsupported" | "beyond" };

export interface CoachingPoint extends Evidence {
  why: string;
  /** Absent for a strength, and when the model found no line that it rated as skilful itself. */
  better?: string;
}

export type Match = "matched" | "partly" | "missed";

/** Whether the model weighed the session as a whole, or one line at a time. */
export type Reading = "whole" | "lines";

/** What each part of the feedback stores. */
export interface Findings {
  code: Code;
  craft: Craft;
  rubric: ItemFinding & { reading: Reading };
  coaching: { strengths: CoachingPoint[]; improvements: CoachingPoint[]; reading: Reading };
  formulation: { match: Match; reason: string; revealed: boolean };
}

export type Part = keyof Findings;
