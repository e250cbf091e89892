import type { Cell } from "../../csv.ts";
import { rubricItems } from "../../feedback/rubric/rubric.ts";
import { STANDING_WORDS } from "../standing.ts";
import { gradebook, rounded } from "./gradebook.ts";
import { scoredWork } from "./scored-work.ts";

const scoreCell = (score: number | null | undefined) => (score === null ? "not observed" : score);

/** One row an attempt, with each of the instructors' scores beside the model's draft. */
export function scoreSheet(classId: string): Cell[][] {
  const items = rubricItems();
  const scored = new Map(scoredWork(classId).map((work) => [work.id, work]));
  const attempts = gradebook(classId).rows.flatMap(({ trainee, cells }) =>
    cells.flatMap((cell) => cell.map((attempt, index) => ({ trainee, attempt, number: index + 1 }))),
  );
  return [
    [
      ...[
        "Name",
        "Email",
        "Assignment",
        "Attempt",
        "Status",
        "Handed in (UTC)",
        "Late",
        "Walked out",
        "Turns",
      ],
      ...["Mean", "Total", ...items.flatMap(({ title }) => [title, `${title} (model's draft)`])],
    ],
    ...attempts.map(({ trainee, attempt, number }) => {
      const { draft, scores } = scored.get(attempt.id) ?? {};
      return [
        trainee.name,
        trainee.email,
        attempt.title,
        number,
        STANDING_WORDS[attempt.standing],
        attempt.handedInAt?.toISOString().slice(0, 19).replace("T", " "),
        attempt.late,
        attempt.ending === "left",
        attempt.turns,
        rounded(attempt.grade?.mean),
        attempt.grade?.total,
        ...items.flatMap(({ id }) => [scoreCell(scores?.[id]), scoreCell(draft?.[id])]),
      ];
    }),
  ];
}
