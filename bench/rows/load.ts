import { quantile } from "simple-statistics";
import { ENGINE_NAMES, engineOf } from "../../lib/engines/registry.ts";
import { withApp } from "../browser.ts";
import { runCrowd, SCHOOL } from "../crowd.ts";
import { withModel } from "../paced-model.ts";
import type { Figure, Row } from "../row.ts";

const TURNS = 5;

export const row: Row = {
  title: "500 trainees, each sending every 20 s through the server action",
  measure: (options) =>
    withModel(options, (url) =>
      withApp({ OPENAI_BASE_URL: url }, async (app) => {
        // Once unmeasured, so that the lone trainee's figure is not padded by the server's first requests.
        await runCrowd(app, options, { trainees: 2, turns: 1, everyMs: 1000 });
        const alone = await runCrowd(app, options, { trainees: 2, turns: TURNS, everyMs: 5000 });
        const school = await runCrowd(app, options, { ...SCHOOL, turns: TURNS });
        const gaps = ENGINE_NAMES.map((name): Figure => {
          const p95 = ({ turns }: typeof school) =>
            quantile(
              turns.flatMap(({ engine, wait }) => (engine === name && wait) || []),
              0.95,
            );
          const value = p95(school) - p95(alone);
          return {
            name: `${engineOf(name).protocol}: p95 first word, above one trainee's`,
            value,
            unit: "ms",
            target: 150,
          };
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
