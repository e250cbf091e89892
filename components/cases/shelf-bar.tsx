import { Search } from "lucide-react";
import Form from "next/form";
import Link from "next/link";
import { Button } from "@/components/ui/button.tsx";
import { capitalised } from "@/components/ui/words.ts";
import { type Shelf, shelfSchema } from "@/lib/cases/record.ts";

export function ShelfBar({ shelf, search }: { shelf: Shelf; search: string }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <nav aria-label="Shelves" className="flex gap-0.5">
        {shelfSchema.options.map((name) => (
          <Link
            key={name}
            href={{ query: { shelf: name } }}
            prefetch={false}
            aria-current={name === shelf ? "page" : undefined}
            className="rounded-lg px-3 py-2 font-medium text-muted text-sm hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent"
          >
            {capitalised(name)}
          </Link>
        ))}
      </nav>
      <Form action="/cases" prefetch={false} className="flex gap-2 max-sm:w-full">
        <input type="hidden" name="shelf" value={shelf} />
        <input
          key={`${shelf} ${search}`}
          type="search"
          name="search"
          aria-label="Search the cases"
          placeholder="Name or problem"
          defaultValue={search}
          maxLength={200}
          className="min-h-10 min-w-0 flex-1 rounded-lg border border-edge bg-surface px-3 placeholder:text-muted sm:w-60 sm:text-sm"
        />
        <Button type="submit" variant="secondary" size="icon" aria-label="Search">
          <Search />
        </Button>
      </Form>
    </div>
  );
}
