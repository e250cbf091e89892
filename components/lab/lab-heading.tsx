import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import type { ComponentProps } from "react";
import { PageHeading } from "@/components/ui/heading.tsx";

type LabHeadingProps = ComponentProps<typeof PageHeading> & { back?: { href: string; label: string } };

export function LabHeading({ back = { href: "/lab", label: "Lab" }, ...heading }: LabHeadingProps) {
  return (
    <div className="flex flex-col gap-1">
      <Link
        href={back.href}
        prefetch={false}
        className="flex min-h-6 items-center gap-1.5 self-start text-muted text-sm hover:text-ink"
      >
        <ArrowLeft className="size-4 shrink-0" />
        <span className="sr-only">Back to</span> {back.label}
      </Link>
      <PageHeading {...heading} />
    </div>
  );
}
