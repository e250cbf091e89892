import { z } from "zod";

export const languageSchema = z.enum(["en", "zh"]);
export type Language = z.infer<typeof languageSchema>;

export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", zh: "Chinese" };
