import { PenLine, Sparkles, Upload } from "lucide-react";
import { z } from "zod";
import { loadPage } from "@/app/guard.ts";
import { CaseList } from "@/components/cases/case-list.tsx";
import { ShelfBar } from "@/components/cases/shelf-bar.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { Pager, pageNumberSchema } from "@/components/ui/pager.tsx";
import { searchSchema } from "@/lib/cases/browsing.ts";
import { listRecords, mayChange, type Shelf, shelfSchema } from "@/lib/cases/record.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";
import { archiveFoundCasesAction, newCaseAction } from "./actions.ts";
import { rowOf } from "./rows.ts";

export const metadata = { title: "Cases" };

const PAGE_SIZE = 30;

const querySchema = z.object({
  shelf: shelfSchema.catch("published"),
  search: searchSchema.catch(""),
  page: pageNumberSchema,
});

const ABOUT: Record<Shelf, string> = {
  published: "Published cases are the ones that trainees can practise on.",
  drafts: "A case that you write, duplicate or generate waits here until you publish it.",
  archived: "An archived case is hidden from trainees. Its past sessions stay as they were.",
};

export default async function CasesPage({ searchParams }: { searchParams: Promise<object> }) {
  const { shelf, search, page } = querySchema.parse(await searchParams);
  const { rows, total, own } = await loadPage((viewer) => {
    requireStaff(viewer);
    const found = listRecords(shelf, search);
    return {
      rows: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(rowOf),
      total: found.length,
      own: found.filter((record) => mayChange(viewer, record)).length,
    };
  });
  return (
    <>
      <PageHeading
        title="Cases"
        description="Only instructors see the inside of a case. Trainees get its card."
        actions={
          <>
            <ButtonLink variant="secondary" href="/cases/import">
              <Upload /> Import
            </ButtonLink>
            <ButtonLink variant="secondary" href="/cases/generate">
              <Sparkles /> Generate
            </ButtonLink>
            <ActionButton action={newCaseAction} input={{}}>
              <PenLine /> Write a case
            </ActionButton>
          </>
        }
      />
      <ShelfBar shelf={shelf} search={search} />
      {rows.length > 0 ? (
        <CaseList rows={rows} />
      ) : (
        <EmptyState title={search ? "No case matches" : "Nothing here"}>{ABOUT[shelf]}</EmptyState>
      )}
      <Pager page={page} hasMore={total > page * PAGE_SIZE} query={{ shelf, search }} />
      {own > 1 && shelf !== "drafts" && (
        <MoveAll count={own} search={search} archived={shelf === "published"} />
      )}
    </>
  );
}

function MoveAll({ count, ...input }: { count: number; search: string; archived: boolean }) {
  const label = `${input.archived ? "Archive" : "Restore"} ${count.toLocaleString("en")} cases`;
  const text = `This takes every case in this list that you may change, on all its pages. ${ABOUT.archived}`;
  return (
    <div className="self-end">
      <ActionButton
        variant="quiet"
        size="small"
        action={archiveFoundCasesAction}
        input={input}
        confirm={{ title: `${label}?`, text, button: input.archived ? "Archive" : "Restore" }}
      >
        {label}
      </ActionButton>
    </div>
  );
}
