import { checkPlan } from "../lib/lab/experiments/plan.ts";
import { builtInPresets } from "../lib/lab/presets/preset.ts";
import { markedCase } from "./marked-case.ts";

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
