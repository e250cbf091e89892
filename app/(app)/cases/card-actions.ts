"use server";

import { action } from "@/app/guard.ts";
import { browse, cardFilterSchema } from "@/lib/cases/browsing.ts";
import { practiceCases } from "@/lib/classroom/practice.ts";

export const browseCardsAction = action(cardFilterSchema, (filter, viewer) =>
  browse(practiceCases(viewer), filter),
);
