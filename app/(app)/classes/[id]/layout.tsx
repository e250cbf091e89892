import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { TabLinks } from "@/components/ui/tab-links.tsx";
import { type ClassPageProps, loadTaughtClass } from "./taught-class.ts";

const TABS = {
  "": "Assignments",
  "/people": "People",
  "/gradebook": "Gradebook",
  "/picture": "Class picture",
};

export default async function ClassLayout(props: ClassPageProps & { children: ReactNode }) {
  const { id, name } = await loadTaughtClass(props);
  const links = Object.entries(TABS).map(([path, label]) => ({ href: `/classes/${id}${path}`, label }));
  return (
    <>
      <PageHeading
        title={name}
        actions={
          <ButtonLink href={`/assignments/new?class=${id}`}>
            <Plus /> New assignment
          </ButtonLink>
        }
      />
      <TabLinks label="Class" links={links} />
      {props.children}
    </>
  );
}
