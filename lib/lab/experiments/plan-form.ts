import { z } from "zod";
import { findCase } from "../../cases/library.ts";
import type { Viewer } from "../../classroom/accounts/viewer.ts";
import { requireOwnSession } from "../../classroom/permissions.ts";
import { Problem } from "../../problem.ts";
import { parseScript } from "../../sessions/script.ts";
import { requireUsablePreset } from "../preset-choices.ts";
import { linesOfSession } from "../therapists/stored-lines.ts";
import { therapistNamed } from "../therapists/therapist.ts";
import { checkPlan, type Plan, planOf, requireSize } from "./plan.ts";

const id = z.string().max(100);

/** A browser gives ids and text, never a path. */
export const planFormSchema = planOf(
  id,
  id,
  z.union([id, z.strictObject({ script: z.string().max(400_000) }), z.strictObject({ session: id })]),
);

export type PlanForm = z.input<typeof planFormSchema>;

export function planFromForm(viewer: Viewer, form: z.infer<typeof planFormSchema>): Plan {
  requireSize(form);
  return checkPlan({
    ...form,
    cases: [...new Set(form.cases)].map((id) => {
      const client = findCase(id);
      if (!client)
        throw new Problem("invalid_input", "cases: One of these is no longer in the library.", "cases");
      return { id, case: client };
    }),
    presets: form.presets.map((id) => {
      const { name, settings } = requireUsablePreset(viewer, form.client, id);
      return { name, settings };
    }),
    therapists: form.therapists.map((item) => {
      if (typeof item === "string") return therapistNamed(item, "therapists");
      if ("script" in item) return { name: "Scripted", lines: parseScript(item.script) };
      // The lines are copied, and a trainee's must not outlive their account, so only one's own will do.
      return linesOfSession(requireOwnSession(viewer, item.session));
    }),
  });
}
