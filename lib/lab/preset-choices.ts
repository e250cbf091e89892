import type { Viewer } from "../classroom/accounts/viewer.ts";
import { ENGINE_NAMES, type EngineName, engineOf } from "../engines/registry.ts";
import { settingFields } from "../engines/setting-fields.ts";
import { settingValuesSchema } from "../sessions/setup.ts";

/** Each engine with the presets that this viewer may pick, as plain data for a form. */
export function engineChoices(_viewer: Viewer) {
  return ENGINE_NAMES.map((name) => {
    const { title, protocol, summary, defaultPreset, playsThemes } = engineOf(name);
    return {
      name,
      title,
      protocol,
      summary,
      defaultPreset,
      playsThemes,
      fields: settingFields(name),
      presets: builtInPresets(name),
    };
  });
}

export type EngineChoice = ReturnType<typeof engineChoices>[number];

function builtInPresets(name: EngineName) {
  const engine = engineOf(name);
  return Object.entries(engine.presets).map(([id, settings]) => ({
    id,
    label: id.charAt(0).toUpperCase() + id.slice(1),
    description: engine.describe(settings),
    settings: settingValuesSchema.parse(settings),
  }));
}
