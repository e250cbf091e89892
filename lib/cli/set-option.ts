import { Problem } from "../problem.ts";

/** The names in the protocols' own documentation that are not settings of an engine. */
const OPTION_NAMES = new Map([
  ["agent_name", "agentName"],
  ["preset_level", "presetLevel"],
  ["data_path", "case"],
  ["data_idx", "index"],
  ["prompt_path", "promptPath"],
  ["lang", "lang"],
]);

/** Turns `--set KEY=VALUE` pairs into client options. The engine's schema checks them afterwards. */
export function parseSettings(pairs: string[]): Record<string, unknown> {
  const options: [string, unknown][] = [];
  const settings: [string, unknown][] = [];
  for (const pair of pairs) {
    const [, key, text] = /^\s*([^=\s]+)\s*=\s*(.*?)\s*$/.exec(pair) ?? [];
    if (!key || !text) throw new Problem("invalid_input", `--set: Expected KEY=VALUE, but got "${pair}".`);
    const value = /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
    const option = OPTION_NAMES.get(key);
    if (option) options.push([option, value]);
    else settings.push([key, value]);
  }
  return { ...Object.fromEntries(options), settings: Object.fromEntries(settings) };
}
