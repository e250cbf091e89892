import { Notice } from "@/components/ui/notice.tsx";
import { Table } from "@/components/ui/table.tsx";
import type { RosterPreview } from "@/lib/classroom/classes/roster.ts";
import type { Remark } from "@/lib/classroom/classes/roster-file.ts";

const STANDINGS = { new: "New", invited: "Invited before", member: "In the class" };

export function RosterTable({ roster: { people, faults, skipped } }: { roster: RosterPreview }) {
  return (
    <>
      {faults.length > 0 && (
        <Notice tone="danger">
          <Remarks
            title="Put these right in the box above. Until then, nobody is imported."
            remarks={faults}
          />
        </Notice>
      )}
      {skipped.length > 0 && (
        <Notice>
          <Remarks title="Left out" remarks={skipped} />
        </Notice>
      )}
      {people.length > 0 && (
        <Table label="Roster preview">
          <thead>
            <tr>
              <th>Name</th>
              <th>Email</th>
              <th>Status</th>
            </tr>
          </thead>
          <tbody>
            {people.map(({ name, email, standing }) => (
              <tr key={email}>
                <td>{name}</td>
                <td>{email}</td>
                <td className="text-muted">{STANDINGS[standing]}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </>
  );
}

function Remarks({ title, remarks }: { title: string; remarks: Remark[] }) {
  return (
    <>
      <p className="font-medium">{title}</p>
      <ul>
        {remarks.map(({ row, message }) => (
          <li key={row}>
            Row {row}: {message}
          </li>
        ))}
      </ul>
    </>
  );
}
