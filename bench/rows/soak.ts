import { mean } from "simple-statistics";
import { withApp } from "../browser.ts";
import { runCrowd, SCHOOL } from "../crowd.ts";
import { withModel } from "../paced-model.ts";
import type { Row } from "../row.ts";

export const row: Row = {
  title: "500 trainees for ten minutes",
  onRequest: "it takes ten minutes",
  async measure(options) {
    const { turns, memory } = await withModel(options, (url) =>
      withApp({ OPENAI_BASE_URL: url }, (app) => runCrowd(app, options, { ...SCHOOL, turns: 30 })),
    );
    const fifth = (index: number) =>
      mean(memory.slice((index * memory.length) / 5, ((index + 1) * memory.length) / 5));
    const failed = turns.filter(({ wait }) => wait === undefined).length;
    return [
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
