import { mean } from "simple-statistics";
import type { Cell } from "../../csv.ts";
import { works } from "../../db/schema/classroom.ts";
import { type Assignment, assignmentsOf } from "../assignments/assignment.ts";
import { endSpentWork } from "../assignments/limits.ts";
import { membersOf } from "../classes/members.ts";
import { type Grade, gradeOf, latestScores } from "../review/grade.ts";
import { selectWorks, type Work } from "../work.ts";
import { assignedIn } from "./scored-work.ts";

export type Attempt = Work & { grade?: Grade };

/** Each trainee of a class with their attempts at each of these assignments, in the order given. */
export function gradebook(classId: string, assignments: Assignment[] = assignmentsOf([classId]).reverse()) {
  const assigned = assignedIn(classId);
  endSpentWork(assigned);
  const scores = latestScores(assigned);
  const attempts = new Map<string, Attempt[]>();
  for (const work of selectWorks(assigned).orderBy(works.id).all()) {
    const key = `${work.userId} ${work.assignmentId}`;
    attempts.set(key, [...(attempts.get(key) ?? []), { ...work, grade: gradeOf(scores.get(work.id)) }]);
  }
  const rows = membersOf(classId, "trainee").map((trainee) => {
    const cells = assignments.map(({ id }) => attempts.get(`${trainee.id} ${id}`) ?? []);
    const grades = cells.flatMap((cell) => counting(cell)?.grade?.mean ?? []);
    return { trainee, cells, mean: grades.length > 0 ? mean(grades) : undefined };
  });
  return { assignments, rows };
}

export type Gradebook = ReturnType<typeof gradebook>;

/** The attempt with the best grade or, while none has one, the latest. */
export function counting(attempts: Attempt[]): Attempt | undefined {
  return attempts.toSorted((a, b) => (a.grade?.mean ?? -1) - (b.grade?.mean ?? -1)).at(-1);
}

export const rounded = (value: number | undefined) =>
  value === undefined ? undefined : Number(value.toFixed(2));

/** One row a trainee, as a school's records system expects. */
export function gradebookCells({ assignments, rows }: Gradebook): Cell[][] {
  return [
    ["Name", "Email", ...assignments.map(({ title }) => `${title} (out of 6)`), "Mean"],
    ...rows.map(({ trainee, cells, mean }) => [
      trainee.name,
      trainee.email,
      ...cells.map((cell) => rounded(counting(cell)?.grade?.mean)),
      rounded(mean),
    ]),
  ];
}
