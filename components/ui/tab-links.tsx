"use client";

import { clsx } from "clsx";
import { usePathname } from "next/navigation";
import { Link } from "./link.tsx";

interface TabLinksProps {
  label: string;
  links: { href: string; label: string }[];
  /** The current link's address, where the path alone does not tell. */
  current?: string;
  className?: string;
}

/** Links to sibling pages. The one that leads closest to the current page is marked. */
export function TabLinks({
  label,
  links,
  current,
  className = "-mt-3 gap-x-4 border-b text-[0.8125rem] sm:text-sm",
}: TabLinksProps) {
  const path = usePathname();
  const [closest] = links
    .filter(({ href }) => path === href || path.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <nav aria-label={label} className={clsx("flex flex-wrap sm:gap-x-6 print:hidden", className)}>
      {links.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          aria-current={href === (current ?? closest?.href) ? "page" : undefined}
          className="tab -mb-px"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
