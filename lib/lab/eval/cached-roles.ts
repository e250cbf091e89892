import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "atomically";
import { calibrationVersion } from "../../model/calibration-files.ts";
import type { Call, Model, Rating, RatingRequest } from "../../model/model.ts";
import type { Roles } from "../../model/roles.ts";

/**
 * Roles whose answers are kept in `folder`, so that a run that is broken off resumes, and a change of prompt
 * pays only for the calls that it changes.
 */
export function cachedRoles({ speaker, rater, reviewer, embedder }: Roles, folder: string): Roles {
  async function cached<Value>(
    { info }: Pick<Model, "info">,
    request: unknown,
    ask: () => Promise<Value>,
  ): Promise<Value> {
    const key = createHash("sha256").update(JSON.stringify([info.name, request]));
    const file = join(folder, `${key.digest("hex")}.json`);
    if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
    const value = await ask();
    await writeFile(file, JSON.stringify(value));
    return value;
  }

  const rateOn = (model: Pick<Model, "info" | "rate">) =>
    async function rate<Name extends string>(
      request: RatingRequest<Name>,
      call: Call,
    ): Promise<Rating<Name>> {
      const asked = [request, await request.estimate?.()];
      let fresh: Promise<Rating<Name>> | undefined;
      const ask = () => (fresh ??= model.rate(request, call));
      return {
        ...(await cached(model, asked, ask)),
        allNotes: (after) => cached(model, [asked, { after }], async () => (await ask()).allNotes(after)),
      };
    };

  return {
    speaker: {
      ...speaker,
      speak: async (request, call) =>
        cached(speaker, [request, await request.direction?.()], () => speaker.speak(request, call)),
      rate: rateOn(speaker),
    },
    rater: {
      ...rater,
      read: (request, call) =>
        cached(rater, [request, calibrationVersion()], () => rater.read(request, call)),
      rate: rateOn(rater),
    },
    reviewer: {
      ...reviewer,
      answer: (request, call) =>
        cached(reviewer, [request.system, request.messages], () => reviewer.answer(request, call)),
      rate: rateOn(reviewer),
    },
    embedder,
  };
}
