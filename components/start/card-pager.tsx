import { Button } from "@/components/ui/button.tsx";

/** Turns the page without leaving it, so that the chosen options stay. */
export function CardPager({
  page,
  pages,
  onTurn,
}: {
  page: number;
  pages: number;
  onTurn(page: number): void;
}) {
  if (pages === 1) return null;
  return (
    <nav aria-label="Pages" className="flex items-center justify-center gap-4 text-sm">
      <Button variant="secondary" disabled={page === 1} onClick={() => onTurn(page - 1)}>
        Previous
      </Button>
      <span className="text-muted">
        Page {page} of {pages}
      </span>
      <Button variant="secondary" disabled={page === pages} onClick={() => onTurn(page + 1)}>
        Next
      </Button>
    </nav>
  );
}
