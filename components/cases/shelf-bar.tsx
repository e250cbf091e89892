import { Search } from "lucide-react";
import { Button } from "@/components/ui/button.tsx";
import { FilterForm } from "@/components/ui/filter-form.tsx";
import { TabLinks } from "@/components/ui/tab-links.tsx";
import { capitalised } from "@/components/ui/words.ts";
import { type Shelf, shelfSchema } from "@/lib/cases/record.ts";

const shelfPath = (shelf: Shelf) => `/cases?shelf=${shelf}`;

export function ShelfBar({ shelf, search }: { shelf: Shelf; search: string }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <TabLinks
        label="Shelves"
        className="gap-x-4 text-[0.8125rem] sm:text-sm"
        links={shelfSchema.options.map((name) => ({ href: shelfPath(name), label: capitalised(name) }))}
        current={shelfPath(shelf)}
      />
      <FilterForm className="flex gap-2 max-sm:w-full">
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
      </FilterForm>
    </div>
  );
}
