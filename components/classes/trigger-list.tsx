import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Table } from "@/components/ui/table.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { TriggerCount } from "@/lib/classroom/picture/triggers.ts";

export function TriggerList({ triggers }: { triggers: TriggerCount[] }) {
  if (triggers.length === 0) {
    return (
      <EmptyState as="h3" title="No trigger touched">
        They are counted in finished attempts with a resistant client.
      </EmptyState>
    );
  }
  return (
    <Table label="Triggers">
      <thead>
        <tr>
          <th>Trigger</th>
          <th>Trainees</th>
          <th>Turns</th>
        </tr>
      </thead>
      <tbody>
        {triggers.map(({ trigger, clientName, trainees, turns }) => (
          <tr key={clientName + trigger}>
            <td>
              {capitalised(trigger)} <span className="text-muted">({clientName})</span>
            </td>
            <td>{trainees}</td>
            <td>{turns}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
