import { z } from "zod";
import { text } from "../../cases/case.ts";
import { dataFiles, dataNames } from "../../data-file.ts";
import { MAX_LINE_LENGTH, MAX_TURNS } from "../../sessions/line.ts";
import { nameSchema, sameName, unknownName } from "../name.ts";

/** A small model drifts into being helpful unless each turn tells it what to do, so a style is a round of moves. */
const playbookSchema = z.strictObject({ manner: text, opening: text, moves: z.array(text).min(1).max(50) });

const styleFileSchema = z.strictObject({
  title: nameSchema,
  summary: text,
  en: playbookSchema,
  zh: playbookSchema,
});

export const styledSchema = styleFileSchema.extend({ name: nameSchema });

export const scriptedSchema = z.strictObject({
  name: nameSchema,
  lines: z.array(z.string().trim().min(1).max(MAX_LINE_LENGTH)).min(1).max(MAX_TURNS),
});

export type StyledTherapist = z.infer<typeof styledSchema>;

/** Who speaks to the client in a simulated session: a model in a style, or fixed lines. */
export type Therapist = StyledTherapist | z.infer<typeof scriptedSchema>;

const readStyle = dataFiles(styleFileSchema);

/** Every file in `data/therapists/`, with the skilled one first. */
export function therapistStyles(): StyledTherapist[] {
  return dataNames("therapists")
    .map((name) => ({ name, ...readStyle(`therapists/${name}.yaml`) }))
    .sort((a, b) => Number(b.name === "skilled") - Number(a.name === "skilled"));
}

export function therapistNamed(name: string, field = "therapist"): StyledTherapist {
  const styles = therapistStyles();
  const style = styles.find((each) => sameName(each.name, name.trim()));
  if (style) return style;
  throw unknownName(
    field,
    name,
    styles.map((each) => each.name),
  );
}

export const titleOf = (therapist: Therapist): string =>
  "title" in therapist ? therapist.title : therapist.name;

/** A script may run out before the session's last turn. */
export function turnsOf(therapist: Therapist, turns: number): number {
  return "lines" in therapist ? Math.min(turns, therapist.lines.length) : turns;
}
