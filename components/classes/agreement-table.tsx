import { EmptyState } from "@/components/ui/empty-state.tsx";
import { Table } from "@/components/ui/table.tsx";
import { signed } from "@/components/ui/words.ts";
import type { Agreement } from "@/lib/classroom/picture/agreement.ts";
import { percent } from "@/lib/feedback/labels.ts";

export function AgreementTable({ titles, agreement }: { titles: string[]; agreement: Agreement }) {
  if (!agreement.whole) {
    return (
      <EmptyState as="h3" title="Nothing to compare yet">
        Score some items yourself. Drafts that you accept all at once are not counted.
      </EmptyState>
    );
  }
  const names = ["All items", ...titles];
  return (
    <Table label="Agreement">
      <thead>
        <tr>
          <th>Item</th>
          <th>Scores</th>
          <th>Same</th>
          <th>Within 1</th>
          <th>Model minus you</th>
        </tr>
      </thead>
      <tbody className="[&>:first-child]:font-semibold">
        {[agreement.whole, ...agreement.items].map(
          (row, index) =>
            row && (
              <tr key={names[index]}>
                <th scope="row">{names[index]}</th>
                <td>{row.pairs}</td>
                <td>{percent(row.same)}</td>
                <td>{percent(row.withinOne)}</td>
                <td>{signed(Number(row.modelAbove.toFixed(1)))}</td>
              </tr>
            ),
        )}
      </tbody>
    </Table>
  );
}
