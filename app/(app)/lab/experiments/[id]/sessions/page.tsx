import { loadPage } from "@/app/guard.ts";
import { BackLink } from "@/components/ui/back-link.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { Link } from "@/components/ui/link.tsx";
import { Pager, pageNumberSchema } from "@/components/ui/pager.tsx";
import { Table } from "@/components/ui/table.tsx";
import { counted } from "@/components/ui/words.ts";
import { requireOwnExperiment } from "@/lib/lab/experiments/access.ts";
import { selectionSchema, sessionRows } from "@/lib/lab/experiments/session-rows.ts";
import { formatValue } from "@/lib/lab/metrics/figures.ts";

export const metadata = { title: "Sessions of an experiment" };

const PAGE_SIZE = 50;
const TITLES = { all: "Sessions", failed: "Failed sessions", trainees: "Trainees' sessions" };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string | undefined>>;
}

export default async function ExperimentSessionsPage({ params, searchParams }: Props) {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const page = pageNumberSchema.parse(query.page);
  const selection = selectionSchema.parse(query);
  const { title, rows, total, curve } = await loadPage((viewer) => {
    const experiment = requireOwnExperiment(viewer, id);
    const range = { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
    return { title: experiment.title, ...sessionRows(viewer, experiment, selection, range) };
  });
  const { turn } = selection;
  return (
    <>
      <BackLink href={`/lab/experiments/${id}`}>{title}</BackLink>
      <PageHeading
        title={TITLES[selection.only ?? "all"]}
        description={`${counted(total, "session")}. Open one to see what was said, and what went on inside the client.`}
      />
      {rows.length === 0 ? (
        <EmptyState title="No sessions here">A session is listed once it has finished or failed.</EmptyState>
      ) : (
        <Table label="Sessions">
          <thead>
            <tr>
              <th scope="col">Client</th>
              <th scope="col">Preset</th>
              <th scope="col">Therapist</th>
              {curve && <th scope="col">{`${curve.title}, ${turn ? `turn ${turn}` : "at the start"}`}</th>}
              <th scope="col">Turns</th>
              <th scope="col">How it ended</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id}>
                <th scope="row">
                  <Link
                    className="link"
                    href={`/sessions/${row.id}/debrief${turn ? `#turn-${Math.min(turn, row.turns)}` : ""}`}
                  >
                    {row.clientName}
                  </Link>
                </th>
                <td>{row.preset}</td>
                <td>{row.therapist}</td>
                {curve && (
                  <td>
                    {curve.quantity.kind === "share"
                      ? row.value
                        ? "Yes"
                        : "No"
                      : formatValue(curve.quantity, row.value ?? 0)}
                  </td>
                )}
                <td>{row.turns}</td>
                <td className="min-w-56">
                  {row.failure ? <span className="text-danger">Failed. {row.failure}</span> : row.outcome}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pager page={page} hasMore={page * PAGE_SIZE < total} query={query} />
    </>
  );
}
