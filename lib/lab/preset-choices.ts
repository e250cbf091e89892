import { isDeepStrictEqual } from "node:util";
import type { Case } from "../cases/case.ts";
import type { Viewer } from "../classroom/accounts/viewer.ts";
import { ENGINE_NAMES, type EngineName, engineOf } from "../engines/registry.ts";
import { settingFields } from "../engines/setting-fields.ts";
import { Problem } from "../problem.ts";
import { type Choices, createSetup, type Setup } from "../sessions/setup.ts";
import { builtInPresets, type NamedSettings, presetLabel, setupWith } from "./presets/preset.ts";
import { usablePresets } from "./presets/store.ts";

/** Each engine with the presets that this viewer may pick, as plain data for a form. */
export function engineChoices(viewer: Viewer) {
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
      presets: presetChoices(viewer, name),
    };
  });
}

export type EngineChoice = ReturnType<typeof engineChoices>[number];
export type PresetOption = ReturnType<typeof presetChoices>[number];

function presetChoices(viewer: Viewer, engine: EngineName) {
  const builtIn = builtInPresets(engine).map((preset) => ({
    ...preset,
    id: preset.name,
    source: "built-in" as const,
  }));
  const saved = usablePresets(viewer.id)
    .filter((preset) => preset.engine === engine)
    .map((preset) => ({
      ...preset,
      source: preset.userId === viewer.id ? ("own" as const) : ("shared" as const),
    }));
  return [...builtIn, ...saved].map(({ id, name, source, settings }) => ({
    id,
    name,
    source,
    settings,
    label: presetLabel(engine, name),
    description: engineOf(engine).describe(settings),
  }));
}

export function requireUsablePreset(viewer: Viewer, engine: EngineName, id: string): PresetOption {
  const preset = presetChoices(viewer, engine).find((each) => each.id === id);
  if (preset) return preset;
  throw new Problem(
    "invalid_input",
    "preset: That preset is unknown, or no longer shared with you.",
    "preset",
  );
}

/** A preset that the viewer may pick and that has these very values, under this name if there is one. */
export function presetLike(viewer: Viewer, engine: EngineName, { name, settings }: NamedSettings) {
  const alike = presetChoices(viewer, engine).filter((each) => isDeepStrictEqual(each.settings, settings));
  return alike.find((each) => each.name === name) ?? alike[0];
}

/** Pins a viewer's choices. `choices.preset` is an id from `engineChoices`; the setup carries the name to show. */
export function setupFor(viewer: Viewer, client: Case, choices: Choices): Setup {
  const preset = requireUsablePreset(
    viewer,
    choices.engine,
    choices.preset ?? engineOf(choices.engine).defaultPreset,
  );
  if (preset.source === "built-in") return createSetup(client, choices);
  const settings = { ...preset.settings, ...choices.settings };
  const changed = !isDeepStrictEqual(settings, preset.settings);
  return setupWith(client, { name: changed ? "custom" : preset.name, settings }, choices);
}
