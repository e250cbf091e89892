import { z } from "zod";
import type { Note, Rating, RatingRequest } from "../model.ts";
import { labelOf } from "../scale.ts";

type Fields = Record<string, string | number>;

/** The JSON answer to a rating request: its schemas, and how to read a rating out of it. */
export function ratingForm<NoteName extends string>({ scale, notes }: RatingRequest<NoteName>) {
  const asked = Object.entries<Note>(notes ?? {});
  const prompt = asked.filter(([, note]) => !note.late);
  const labels = scale.questions.flatMap(({ reportAs, levels }) =>
    reportAs ? [[reportAs, z.enum(levels.map(labelOf))] as const] : [],
  );
  // A model writes in the schema's order, so what the rating should follow from comes before it.
  const awaited: (readonly [string, z.ZodType<string | number>])[] = [
    ...prompt.filter(([name]) => name === "topic").map(noteField),
    ...labels,
    ...prompt.filter(([name]) => name !== "topic").map(noteField),
    ["rating", z.int().min(scale.min).max(scale.max)],
  ];
  const late = asked.filter(([, note]) => note.late).map(noteField);

  // The schemas have checked that each name is there; the compiler cannot follow names known only at run time.
  const textsIn = (fields: Fields, named: (readonly [string, unknown])[]) =>
    Object.fromEntries(named.map(([name]) => [name, fields[name]])) as Record<NoteName, string>;

  return {
    whole: z.object(Object.fromEntries([...awaited, ...late])),
    /** Absent when there is nothing to hand back before the end. */
    early: late.length > 0 ? z.object(Object.fromEntries(awaited)) : undefined,
    rating: (fields: Fields, whole: Promise<Fields>): Rating<NoteName> => ({
      value: Number(fields.rating),
      labels: textsIn(fields, labels),
      notes: textsIn(fields, prompt),
      allNotes: async () => textsIn(await whole, asked),
    }),
  };
}

export function noteField([name, { ask, maxWords }]: [string, Note]) {
  return [name, z.string().trim().describe(`${ask}; at most ${maxWords} words`)] as const;
}
