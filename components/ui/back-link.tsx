import { ArrowLeft } from "lucide-react";
import { Link } from "./link.tsx";

/** The way up from a page, set just above its heading. */
export function BackLink({ href, children }: { href: string; children: string }) {
  return (
    <Link
      href={href}
      className="-mb-5 flex min-h-6 items-center gap-1.5 self-start text-muted text-sm hover:text-ink print:hidden"
    >
      <ArrowLeft className="size-4 shrink-0" />
      <span className="sr-only">Back to</span> {children}
    </Link>
  );
}
