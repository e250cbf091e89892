import { clsx } from "clsx";
import { Link } from "@/components/ui/link.tsx";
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
      <div className="mx-auto flex max-w-7xl flex-wrap gap-x-8 px-4 sm:px-6 md:min-h-14">
        <Link href="/" className="mr-auto flex items-center md:mr-0">
          <Brand />
        </Link>
        <TabLinks
          label="Main"
          links={staff ? [...FOR_EVERYONE, ...FOR_STAFF] : FOR_EVERYONE}
          className={clsx(
            "order-last basis-full md:order-none md:mr-auto md:basis-auto",
            staff ? "text-xs max-sm:justify-between min-[26rem]:text-sm" : "gap-x-6 text-sm",
          )}
        />
        <TabLinks label="Account" links={[{ href: "/settings", label: "Settings" }]} className="text-sm" />
      </div>
    </header>
  );
}
