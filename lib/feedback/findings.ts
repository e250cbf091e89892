import { z } from "zod";
import type { Code } from "./codes.ts";

/** The task of a CBT session that a line works on, where its manner does not tell. */
export const taskSchema = z.enum(["agenda", "feedback", "technique", "homework", "none"]);

export const SKILFUL_MANNERS = ["probing", "curious", "attuned", "collaborative"] as const;

/** How a line treats the client. */
export const mannerSchema = z.enum([
  ...SKILFUL_MANNERS,
  "explaining",
  "flat",
  "astray",
  "pushy",
  "dismissive",
  "hostile",
]);
export type Manner = z.infer<typeof mannerSchema>;

/** How skilful one line is, from 0 to 6. */
export interface Craft {
  rating: number;
  manner: Manner;
  task: z.infer<typeof taskSchema>;
}

/** A trainee's own words, found in the turn that is cited. */
interface Evidence {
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
