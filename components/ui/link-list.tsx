import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { CARD } from "./card.tsx";
import { Link } from "./link.tsx";

export function LinkList({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul aria-label={label} className={clsx(CARD, "divide-y overflow-hidden")}>
      {children}
    </ul>
  );
}

interface LinkRowProps {
  href: ComponentProps<typeof Link>["href"];
  title: string;
  badges?: ReactNode;
  aside?: ReactNode;
  children: ReactNode;
}

export function LinkRow({ href, title, badges, aside, children }: LinkRowProps) {
  return (
    <li>
      <Link href={href} className="flex items-center gap-4 px-5 py-3 -outline-offset-2 hover:bg-sunken/60">
        <div className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-6 gap-y-1">
          <div className="min-w-0 flex-1 basis-64">
            <p className="flex flex-wrap items-center gap-x-2 font-serif text-xl">
              <span className="min-w-0">{title}</span> {badges}
            </p>
            <div className="text-muted text-sm">{children}</div>
          </div>
          <div className="text-sm sm:text-right">{aside}</div>
        </div>
        <ChevronRight className="size-4 shrink-0 text-muted" />
      </Link>
    </li>
  );
}
