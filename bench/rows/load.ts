import { ENGINE_NAMES, engineOf } from "../../lib/engines/registry.ts";
import { withApp } from "../browser.ts";
import { p95Of, runCrowd, SCHOOL } from "../crowd.ts";
import { withModel } from "../paced-model.ts";
import type { Figure, Row } from "../row.ts";

const TURNS = 5;

export const row: Row = {
  title: "500 trainees, each sending every 20 s through the server action",
  measure: (options) =>
    withModel(options, (url) =>
      withApp({ OPENAI_BASE_URL: url }, async (app) => {
        // Once unmeasured, so that no figure holds the loading of the server's code.
        await runCrowd(app, options, { trainees: 2, turns: 1, everyMs: 1000 });
        const school = await runCrowd(app, options, { ...SCHOOL, turns: TURNS });
        // Afterwards, when the server is at its quickest.
        const alone = await runCrowd(app, options, { trainees: 2, turns: TURNS, everyMs: 4000 });
        const gaps = ENGINE_NAMES.flatMap((name): Figure[] => {
          const title = `${engineOf(name).protocol}: p95 first word`;
          const [one, all] = [p95Of(alone, name), p95Of(school, name)];
          return [
            { name: `${title}, one trainee`, value: one, unit: "ms" },
            { name: `${title}, above one trainee's`, value: all - one, unit: "ms", target: 150 },
          ];
        });
        const failed = school.turns.filter(({ wait }) => wait === undefined).length;
        return [
          ...gaps,
          { name: `Failed turns, of ${school.turns.length}`, value: failed, unit: "", target: 0 },
          { name: "The server's peak memory", value: Math.max(...school.memory), unit: "MB", target: 600 },
        ];
      }),
    ),
};
