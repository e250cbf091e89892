import { SelectField, TextField } from "@/components/ui/field.tsx";
import type { CardFilter } from "@/lib/cases/browsing.ts";

export type Narrowing = Pick<CardFilter, "search" | "problem" | "difficulty">;

export const EVERYONE: Narrowing = { search: "", problem: "", difficulty: "" };

interface CardFiltersProps {
  problems: string[];
  value: Narrowing;
  onChange(value: Narrowing): void;
}

export function CardFilters({ problems, value, onChange }: CardFiltersProps) {
  const bound = (key: keyof Narrowing) => ({
    value: value[key],
    onChange: ({ target }: { target: { value: string } }) => onChange({ ...value, [key]: target.value }),
  });
  return (
    <search className="grid grid-cols-2 gap-3 sm:grid-cols-3">
      <SelectField label="Problem" {...bound("problem")}>
        <option value="">Any</option>
        {problems.map((problem) => (
          <option key={problem} value={problem}>
            {problem}
          </option>
        ))}
      </SelectField>
      <SelectField label="Difficulty" {...bound("difficulty")}>
        <option value="">Any</option>
        <option value="introductory">Introductory</option>
        <option value="intermediate">Intermediate</option>
        <option value="advanced">Advanced</option>
      </SelectField>
      <TextField
        label="Search"
        type="search"
        maxLength={200}
        className="max-sm:col-span-2"
        {...bound("search")}
      />
    </search>
  );
}
