"use client";

import { useRouter } from "next/navigation";
import { SelectField } from "@/components/ui/field.tsx";
import { capitalised } from "@/components/ui/words.ts";

interface FiltersProps {
  client: string;
  preset: string;
  clients: [id: string, name: string][];
  presets: string[];
  summary: string;
}

export function Filters({ client, preset, clients, presets, summary }: FiltersProps) {
  const router = useRouter();
  const choose = (change: Record<string, string>) =>
    router.replace(`/progress?${new URLSearchParams({ client, preset, ...change })}`, { scroll: false });
  return (
    <div className="flex flex-wrap items-end gap-4">
      <SelectField
        label="Client"
        className="w-36 sm:w-48"
        value={client}
        onChange={(event) => choose({ client: event.target.value })}
      >
        <option value="">Everyone</option>
        {clients.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Preset"
        className="w-36 sm:w-48"
        value={preset}
        onChange={(event) => choose({ preset: event.target.value })}
      >
        <option value="">Any</option>
        {presets.map((name) => (
          <option key={name} value={name}>
            {capitalised(name)}
          </option>
        ))}
      </SelectField>
      <p role="status" className="py-2.5 text-muted text-sm">
        {summary}
      </p>
    </div>
  );
}
