import { clsx } from "clsx";
import type { ReactNode } from "react";
import { CARD } from "./card.tsx";
import { ScrollRegion } from "./scroll-region.tsx";

/** Styles the plain `thead` and `tbody` inside it, and scrolls sideways on a narrow screen. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ScrollRegion label={`${label} (table)`} className={clsx(CARD, "relative")}>
      <table
        aria-label={label}
        className="w-full text-left text-sm tabular-nums [&_:is(td,th)]:px-4 [&_:is(td,th)]:py-2.5 [&_tbody_tr]:border-t [&_th]:font-medium [&_thead]:text-muted [&_thead]:text-xs"
      >
        {children}
      </table>
    </ScrollRegion>
  );
}
