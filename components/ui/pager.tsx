import { z } from "zod";
import { ButtonLink } from "./button.tsx";

export const pageNumberSchema = z.coerce.number().int().min(1).max(100_000).catch(1);

interface PagerProps {
  page: number;
  hasMore: boolean;
  /** The rest of the page's query, which the links keep. */
  query?: Record<string, string | undefined>;
}

export function Pager({ page, hasMore, query }: PagerProps) {
  if (page === 1 && !hasMore) return null;
  const to = (page: number) => ({ query: { ...query, page } });
  return (
    <nav aria-label="Pages" className="flex items-center justify-center gap-4 text-muted text-sm">
      {page > 1 && (
        <ButtonLink variant="secondary" href={to(page - 1)}>
          Previous
        </ButtonLink>
      )}
      Page {page}
      {hasMore && (
        <ButtonLink variant="secondary" href={to(page + 1)}>
          Next
        </ButtonLink>
      )}
    </nav>
  );
}
