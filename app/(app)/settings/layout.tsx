import type { ReactNode } from "react";
import { loadPage } from "@/app/guard.ts";
import { FormPage } from "@/components/ui/form-page.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { TabLinks } from "@/components/ui/tab-links.tsx";

const FOR_OWNER = [
  { href: "/settings", label: "Account" },
  { href: "/settings/model", label: "Model" },
  { href: "/settings/people", label: "People" },
];

export default async function SettingsLayout({ children }: { children: ReactNode }) {
  const owner = await loadPage((viewer) => viewer.role === "owner");
  return (
    <FormPage>
      <PageHeading title="Settings" />
      {owner && <TabLinks label="Settings" links={FOR_OWNER} />}
      {children}
    </FormPage>
  );
}
