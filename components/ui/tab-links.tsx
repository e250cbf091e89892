"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";

interface TabLinksProps {
  label: string;
  links: { href: string; label: string }[];
  className?: string;
}

/** Links to sibling pages. The one that leads closest to the current page is marked. */
export function TabLinks({ label, links, className }: TabLinksProps) {
  const path = usePathname();
  const [current] = links
    .filter(({ href }) => path === href || path.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <nav aria-label={label} className={clsx("flex flex-wrap sm:gap-x-0.5 print:hidden", className)}>
      {links.map((link) => (
        <Link
          key={link.href}
          href={link.href}
          prefetch={false}
          aria-current={link === current ? "page" : undefined}
          className="rounded-lg px-1.5 py-2 min-[400px]:px-2 font-medium text-[0.8125rem] text-muted sm:text-sm hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent sm:px-3"
        >
          {link.label}
        </Link>
      ))}
    </nav>
  );
}
