import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "atomically";
import type { Call, Model, Note, Rating, RatingRequest } from "../../model/model.ts";

/**
 * A model whose speech and ratings are kept in `folder`, so that a run that is broken off resumes, and a
 * change of prompt pays only for the calls that it changes. Late notes are left empty: no figure reads them.
 */
export function cachedModel(model: Model, folder: string): Model {
  async function cached<Value>(request: object, ask: () => Promise<Value>): Promise<Value> {
    const key = createHash("sha256").update(JSON.stringify([model.info, request]));
    const file = join(folder, `${key.digest("hex")}.json`);
    if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
    const value = await ask();
    await writeFile(file, JSON.stringify(value));
    return value;
  }

  return {
    ...model,
    judge: model.judge && cachedModel(model.judge, folder),
    speak: (request, call) => cached(request, () => model.speak(request, call)),
    async rate<Name extends string>(request: RatingRequest<Name>, call: Call): Promise<Rating<Name>> {
      const asked = Object.entries<Note>(request.notes ?? {});
      const awaited = { ...request, notes: Object.fromEntries(asked.filter(([, note]) => !note.late)) };
      const rating = await cached(awaited, () => model.rate(awaited, call));
      const notes = Object.fromEntries(asked.map(([name]) => [name, rating.notes[name] ?? ""])) as Record<
        Name,
        string
      >;
      return { ...rating, notes, allNotes: async () => notes };
    },
  };
}
