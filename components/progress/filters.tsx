import { FilterForm, FilterSelect } from "@/components/ui/filter-form.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { Session } from "@/lib/sessions/store.ts";

interface FiltersProps {
  client: string;
  preset: string;
  /** All that there is to choose among. */
  sessions: Session[];
  summary: string;
}

export function Filters({ client, preset, sessions, summary }: FiltersProps) {
  const clients = new Map(sessions.map(({ caseId: id, clientName: name }) => [id, { id, name }]));
  const presets = new Map(sessions.map(({ preset: id }) => [id, { id, name: capitalised(id) }]));
  return (
    <FilterForm className="grid grid-cols-2 items-end gap-x-4 sm:grid-cols-[12rem_12rem_auto]">
      <FilterSelect
        label="Client"
        name="client"
        value={client}
        any="Everyone"
        options={[...clients.values()]}
      />
      <FilterSelect label="Preset" name="preset" value={preset} any="Any" options={[...presets.values()]} />
      <p role="status" className="py-2.5 text-muted text-sm">
        {summary}
      </p>
    </FilterForm>
  );
}
