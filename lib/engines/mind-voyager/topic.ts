import { z } from "zod";
import type { Language } from "../../language.ts";
import { type Call, type Model, type RatingRequest, ratesByLevels } from "../../model/model.ts";
import { scaleFile } from "../prompt-file.ts";

/** The parts of a case that a line can ask for. */
export const topicSchema = z.enum(["example", "past", "belief"]);
export type Topic = z.infer<typeof topicSchema>;

export function topicRequest(lang: Language, line: string): RatingRequest<never> {
  return { scale: scaleFile(lang, "inward"), subject: line };
}

/** A larger model follows its system text, so a trainee is not kept waiting while it is asked. */
export async function topicOf(lang: Language, line: string, model: Model, call: Call) {
  if (!ratesByLevels(model.info)) return undefined;
  const { labels } = await model.rate(topicRequest(lang, line), call);
  return topicSchema.safeParse(labels.topic).data;
}
