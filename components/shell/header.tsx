import Link from "next/link";
import { TabLinks } from "@/components/ui/tab-links.tsx";
import { Brand } from "./brand.tsx";

const FOR_EVERYONE = [
  { href: "/", label: "Practise" },
  { href: "/history", label: "History" },
  { href: "/progress", label: "Progress" },
  { href: "/classes", label: "Classes" },
];

const FOR_STAFF = [
  { href: "/review", label: "Review" },
  { href: "/cases", label: "Cases" },
  { href: "/lab", label: "Lab" },
];

export function Header({ staff }: { staff: boolean }) {
  return (
    <header className="border-b print:hidden">
      <div className="mx-auto flex max-w-7xl flex-wrap items-center gap-x-8 gap-y-1 px-4 py-2.5 sm:px-6">
        <Link href="/" prefetch={false} className="mr-auto md:mr-0">
          <Brand />
        </Link>
        <TabLinks
          label="Main"
          links={staff ? [...FOR_EVERYONE, ...FOR_STAFF] : FOR_EVERYONE}
          className="order-last -mx-1.5 basis-[calc(100%+0.75rem)] md:order-none md:mr-auto md:ml-0 md:basis-auto"
        />
        <TabLinks label="Account" links={[{ href: "/settings", label: "Settings" }]} className="-mr-1.5" />
      </div>
    </header>
  );
}
