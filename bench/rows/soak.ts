import { mean } from "simple-statistics";
import { ENGINE_NAMES, engineOf } from "../../lib/engines/registry.ts";
import { withApp } from "../browser.ts";
import { p95Of, runCrowd, SCHOOL } from "../crowd.ts";
import { withModel } from "../paced-model.ts";
import type { Figure, Row } from "../row.ts";

export const row: Row = {
  title: "500 trainees for ten minutes",
  onRequest: "it takes ten minutes",
  async measure(options) {
    const crowd = await withModel(options, (url) =>
      withApp({ OPENAI_BASE_URL: url }, (app) => runCrowd(app, options, { ...SCHOOL, turns: 30 })),
    );
    const { turns, memory } = crowd;
    const fifth = (index: number) =>
      mean(memory.slice((index * memory.length) / 5, ((index + 1) * memory.length) / 5));
    const failed = turns.filter(({ wait }) => wait === undefined).length;
    return [
      ...ENGINE_NAMES.map(
        (name): Figure => ({
          name: `${engineOf(name).protocol}: p95 first word`,
          value: p95Of(crowd, name),
          unit: "ms",
        }),
      ),
      ...[0, 1, 2, 3, 4].map(
        (index): Figure => ({
          name: `Memory in minutes ${2 * index + 1} and ${2 * index + 2}`,
          value: fifth(index),
          unit: "MB",
        }),
      ),
      {
        name: "Memory in minutes 9 and 10 against minutes 5 and 6",
        value: fifth(4) / fifth(2),
        unit: "x",
        target: 1.1,
      },
      { name: "The server's peak memory", value: Math.max(...memory), unit: "MB", target: 600 },
      { name: `Failed turns, of ${turns.length}`, value: failed, unit: "", target: 0 },
    ];
  },
};
