import { Choice } from "@/components/ui/choice.tsx";
import { SelectField } from "@/components/ui/field.tsx";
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

export function EnginePicker({ engines, value, onChange }: PresetPickerProps) {
  const engine = engines.find(({ name }) => name === value.engine);
  return (
    <Choice
      legend="Kind of client"
      options={engines.map(({ name, title }) => ({ value: name, label: title }))}
      value={value.engine}
      onChange={(chosen) => onChange(firstPreset(engines.filter(({ name }) => name === chosen)))}
      hint={engine && `${engine.summary} It follows a published method, ${engine.protocol}.`}
    />
  );
}

/** Saved presets can be many, so they share one place among the built-in ones, and a list beneath. */
const SAVED = "saved";
const SOURCES = { own: "Yours", shared: "From your classes" };

export function PresetPicker({ engines, value, onChange }: PresetPickerProps) {
  const engine = engines.find(({ name }) => name === value.engine);
  const preset = engine?.presets.find(({ id }) => id === value.preset);
  if (!engine || !preset) return null;
  const builtIn = engine.presets.filter(({ source }) => source === "built-in");
  const saved = engine.presets.filter(({ source }) => source !== "built-in");
  const isSaved = saved.includes(preset);
  const choose = (id: string) => onChange({ engine: engine.name, preset: id, settings: undefined });
  const meaning = preset.id === "custom" ? "Set each value yourself, just this once." : preset.description;
  return (
    <>
      <EnginePicker engines={engines} value={value} onChange={onChange} />
      <div className="[&_label]:px-1">
        <Choice
          legend="Preset"
          options={[
            ...builtIn.map(({ id, label }) => ({ value: id, label })),
            ...(saved.length > 0 ? [{ value: SAVED, label: "Saved" }] : []),
          ]}
          value={isSaved ? SAVED : preset.id}
          onChange={(id) => choose(id === SAVED && saved[0] ? saved[0].id : id)}
          hint={!isSaved && meaning}
        />
      </div>
      {isSaved && (
        <SelectField
          label="Saved preset"
          hint={meaning}
          value={preset.id}
          onChange={(event) => choose(event.target.value)}
        >
          {Object.entries(SOURCES).map(([source, title]) => {
            const options = saved.filter((each) => each.source === source);
            return (
              options.length > 0 && (
                <optgroup key={source} label={title}>
                  {options.map(({ id, label }) => (
                    <option key={id} value={id}>
                      {label}
                    </option>
                  ))}
                </optgroup>
              )
            );
          })}
        </SelectField>
      )}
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
