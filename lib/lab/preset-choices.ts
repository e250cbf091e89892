import type { Case } from "../cases/case.ts";
import type { Viewer } from "../classroom/accounts/viewer.ts";
import { ENGINE_NAMES, type EngineName, engineOf } from "../engines/registry.ts";
import { settingFields } from "../engines/setting-fields.ts";
import { type Choices, createSetup, type Setup, settingValuesSchema } from "../sessions/setup.ts";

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

/** Pins a viewer's choices. `choices.preset` is an id from `engineChoices`; the setup carries the name to show. */
export function setupFor(_viewer: Viewer, client: Case, choices: Choices): Setup {
  return createSetup(client, choices);
}

function builtInPresets(name: EngineName) {
  const engine = engineOf(name);
  return Object.entries(engine.presets).map(([id, settings]) => ({
    id,
    label: id.charAt(0).toUpperCase() + id.slice(1),
    description: engine.describe(settings),
    settings: settingValuesSchema.parse(settings),
  }));
}
