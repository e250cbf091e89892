import { Choice } from "@/components/ui/choice.tsx";
import type { EngineName } from "@/lib/engines/registry.ts";
import type { EngineChoice } from "@/lib/lab/preset-choices.ts";
import type { SettingValues } from "@/lib/sessions/setup.ts";
import { SettingFields } from "./setting-fields.tsx";

export interface PresetChoice {
  engine: EngineName;
  preset: string;
  /** The values of the custom preset. */
  settings?: SettingValues;
}

export function firstPreset([engine]: EngineChoice[]): PresetChoice {
  if (!engine) throw new RangeError("There is no engine to choose");
  return { engine: engine.name, preset: engine.defaultPreset, settings: undefined };
}

interface PresetPickerProps {
  engines: EngineChoice[];
  value: PresetChoice;
  onChange(value: PresetChoice): void;
}

export function PresetPicker({ engines, value, onChange }: PresetPickerProps) {
  const engine = engines.find(({ name }) => name === value.engine);
  const preset = engine?.presets.find(({ id }) => id === value.preset);
  if (!engine || !preset) return null;
  return (
    <>
      <Choice
        legend="Kind of client"
        options={engines.map(({ name, title }) => ({ value: name, label: title }))}
        value={engine.name}
        onChange={(chosen) => onChange(firstPreset(engines.filter(({ name }) => name === chosen)))}
        hint={`${engine.summary} (${engine.protocol})`}
      />
      <Choice
        legend="Preset"
        options={engine.presets.map(({ id, label }) => ({ value: id, label }))}
        value={preset.id}
        onChange={(id) => onChange({ engine: engine.name, preset: id, settings: undefined })}
        hint={preset.id === "custom" ? "Set each value yourself, for this session only." : preset.description}
      />
      {preset.id === "custom" && (
        <SettingFields
          fields={engine.fields}
          values={value.settings ?? preset.settings}
          onChange={(settings) => onChange({ ...value, settings })}
        />
      )}
    </>
  );
}
