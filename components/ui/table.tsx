import { clsx } from "clsx";
import type { ReactNode } from "react";
import { CARD } from "./card.tsx";

/** Styles the plain `thead` and `tbody` inside it, and scrolls sideways on a narrow screen. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section aria-label={`${label} (table)`} tabIndex={0} className={clsx(CARD, "relative overflow-x-auto")}>
      <table
        aria-label={label}
        className="w-full text-left text-sm tabular-nums [&_:is(td,th)]:px-4 [&_:is(td,th)]:py-2.5 [&_tbody_tr]:border-t [&_th]:font-medium [&_thead]:text-muted [&_thead]:text-xs"
      >
        {children}
      </table>
    </section>
  );
}
