import { SelectField } from "@/components/ui/field.tsx";
import { capitalised } from "@/components/ui/words.ts";

interface ThemeSelectProps {
  titles: string[];
  value: number;
  onChange(theme: number): void;
}

export function ThemeSelect({ titles, value, onChange }: ThemeSelectProps) {
  return (
    <SelectField
      label="Today's session"
      value={value}
      onChange={({ target }) => onChange(Number(target.value))}
    >
      {titles.map((title, index) => (
        <option key={index} value={index}>
          {capitalised(title)}
        </option>
      ))}
    </SelectField>
  );
}
