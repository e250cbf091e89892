import { db } from "../db/connection.ts";
import { feedbackSpend } from "../db/schema/feedback.ts";
import type { Usage } from "../model/model.ts";

export function recordSpend(userId: string, usage: Usage): void {
  if (usage.prompt + usage.output === 0) return;
  db()
    .insert(feedbackSpend)
    .values({ userId, ...usage })
    .run();
}
