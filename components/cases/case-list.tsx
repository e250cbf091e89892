import { clsx } from "clsx";
import type { CaseRow } from "@/app/(app)/cases/rows.ts";
import { Avatar } from "@/components/ui/avatar.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Link } from "@/components/ui/link.tsx";
import { StatusBadge } from "./status-badge.tsx";

export function CaseList({ rows }: { rows: CaseRow[] }) {
  return (
    <ul aria-label="Cases" className={clsx(CARD, "divide-y overflow-hidden")}>
      {rows.map((row) => (
        <li key={row.id}>
          <Link
            href={`/cases/${row.id}`}
            className="-outline-offset-2 flex items-center gap-3 px-4 py-3 hover:bg-sunken/50 sm:gap-4 sm:px-5"
          >
            <Avatar name={row.name.trim() || "?"} />
            <div className="flex min-w-0 flex-1 gap-x-4 gap-y-1 max-sm:flex-col sm:items-center">
              <div lang={row.lang} className="min-w-0 flex-1">
                <p className="truncate font-serif text-xl leading-tight">{row.name.trim() || "Untitled"}</p>
                <p className="truncate text-muted text-sm">{row.about}</p>
              </div>
              <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 sm:w-80">
                <p className="text-muted text-sm">{row.engines.join(" · ") || "Not complete"}</p>
                {row.writing ? (
                  <Badge tone="accent">Being written</Badge>
                ) : (
                  <StatusBadge status={row.status} />
                )}
              </div>
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
