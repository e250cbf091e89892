import { eq } from "drizzle-orm";
import { works } from "../../db/schema/classroom.ts";
import { assignmentsOf } from "../assignments/assignment.ts";
import { endSpentWork } from "../assignments/limits.ts";
import { membersOf } from "../classes/members.ts";
import { selectWorks, type Work } from "../work.ts";

const waiting = (work: Work[]) =>
  work.filter((each) => each.standing === "handedIn" || each.newForInstructor).length;

/** How far a class has got with each assignment, and how much of it waits for review. */
export function progressOf(classId: string) {
  const inClass = eq(works.classId, classId);
  endSpentWork(inClass);
  const all = selectWorks(inClass).all();
  const trainees = membersOf(classId, "trainee");
  return {
    trainees: trainees.length,
    waiting: waiting(all),
    assignments: assignmentsOf([classId]).map((assignment) => {
      const work = all.filter(({ assignmentId }) => assignmentId === assignment.id);
      const done = new Set(work.filter(({ handedInAt }) => handedInAt).map(({ userId }) => userId));
      return {
        assignment,
        handedIn: trainees.filter(({ id }) => done.has(id)).length,
        waiting: waiting(work),
      };
    }),
  };
}
