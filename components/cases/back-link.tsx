import { ArrowLeft } from "lucide-react";
import Link from "next/link";

export function BackLink({ href = "/cases" }: { href?: string }) {
  return (
    <Link
      href={href}
      prefetch={false}
      className="-mb-3 flex min-h-6 items-center gap-1.5 self-start text-muted text-sm hover:text-ink print:hidden"
    >
      <ArrowLeft className="size-4" /> All cases
    </Link>
  );
}
