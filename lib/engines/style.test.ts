import { expect, test } from "vitest";
import { fold } from "../sessions/log.ts";
import { setupFromOptions } from "../sessions/options.ts";
import { ENGINE_NAMES, engineOf } from "./registry.ts";
import { styleSchema } from "./style.ts";

const MODEL = { contextTokens: 32_000 };

function upcoming(options) {
  return engineOf(options.agentName).upcoming(fold(setupFromOptions(options), []), MODEL, "");
}

test.each(ENGINE_NAMES)(
  "each of the six styles gives %s a prompt of its own, in both languages",
  (agentName) => {
    for (const lang of ["en", "zh"]) {
      const systems = styleSchema.options.map(
        (style) => upcoming({ agentName, lang, style }).find(({ system }) => system).system,
      );
      expect(new Set(systems).size).toBe(6);
    }
  },
);

test.each(ENGINE_NAMES)("in Chinese, %s is prompted and rated in Chinese", (agentName) => {
  for (const { system, scale } of upcoming({ agentName, lang: "zh" })) {
    expect((system ?? scale.task).slice(0, 10)).toMatch(/\p{Script=Han}/u);
  }
});
