import { useState } from "react";
import type { LabChoices } from "@/app/(app)/lab/choices.ts";
import { Button } from "@/components/ui/button.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { CheckList } from "./check-list.tsx";

/** A larger library is searched rather than scrolled. */
const SHOWN = 18;

interface CasePickerProps {
  cases: LabChoices["cases"];
  value: string[];
  onChange(value: string[]): void;
}

export function CasePicker({ cases, value, onChange }: CasePickerProps) {
  const [search, setSearch] = useState("");
  const found = cases.filter(({ name, problem = "" }) =>
    `${name} ${problem}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <div className="flex flex-col gap-2">
      <CheckList
        compact
        legend="Clients"
        options={found.slice(0, SHOWN).map(({ id, name, problem }) => ({ id, label: name, hint: problem }))}
        value={value}
        onChange={onChange}
      />
      {cases.length > SHOWN && (
        <TextField
          type="search"
          label="Find other clients"
          hint={`Showing ${Math.min(SHOWN, found.length)} of ${found.length}.`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <div className="flex items-center gap-1 text-muted text-sm">
        <p className="mr-auto">{value.length} ticked</p>
        <Button
          variant="quiet"
          size="small"
          onClick={() => onChange([...new Set([...value, ...found.map(({ id }) => id)])])}
        >
          Tick all {found.length}
        </Button>
        <Button variant="quiet" size="small" onClick={() => onChange([])}>
          Untick all
        </Button>
      </div>
    </div>
  );
}
