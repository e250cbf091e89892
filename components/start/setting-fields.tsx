import { Choice } from "@/components/ui/choice.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { SettingField } from "@/lib/engines/setting-fields.ts";
import type { SettingValues } from "@/lib/sessions/setup.ts";

interface SettingFieldsProps {
  fields: SettingField[];
  values: SettingValues;
  onChange(values: SettingValues): void;
}

/** Every setting of an engine, each with its meaning and its range. */
export function SettingFields({ fields, values, onChange }: SettingFieldsProps) {
  return fields.map(({ key, title, description, enum: options, minimum, maximum }) =>
    options ? (
      <Choice
        key={key}
        legend={title}
        hint={description}
        options={options.map((value) => ({ value, label: capitalised(value) }))}
        value={String(values[key])}
        onChange={(value) => onChange({ ...values, [key]: value })}
      />
    ) : (
      <TextField
        key={key}
        name={key}
        label={title}
        hint={`${description} From ${minimum} to ${maximum}.`}
        type="number"
        min={minimum}
        max={maximum}
        value={values[key]}
        onChange={({ target }) =>
          onChange({ ...values, [key]: target.value === "" ? "" : target.valueAsNumber })
        }
      />
    ),
  );
}
