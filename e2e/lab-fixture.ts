import { randomUUID } from "node:crypto";
import { db } from "../lib/db/connection.ts";
import { users } from "../lib/db/schema/accounts.ts";
import { classes, memberships } from "../lib/db/schema/classroom.ts";
import { checkPlan } from "../lib/lab/experiments/plan.ts";
import { builtInPresets } from "../lib/lab/presets/preset.ts";
import { markedCase } from "./marked-case.ts";

export const addPerson = (role = "instructor") =>
  db()
    .insert(users)
    .values({ name: role, role, email: `${randomUUID()}@example.org` })
    .returning()
    .get();

export function addClass(...members) {
  const { id } = db().insert(classes).values({ name: "Class" }).returning().get();
  for (const member of members)
    db().insert(memberships).values({ classId: id, userId: member.id, role: member.role }).run();
  return id;
}

export const script = (name, ...lines) => ({ name, lines });

/** A checked plan on the marked case, with built-in presets given by name. */
export const planWith = ({ client = "mindVoyager", presets = ["easy"], ...fields } = {}) =>
  checkPlan({
    client,
    cases: [{ id: "mark", case: markedCase() }],
    presets: presets.map((name) => builtInPresets(client).find((preset) => preset.name === name)),
    therapists: [script("Plain", "One", "Two")],
    idss: false,
    ...fields,
  });
