import { loadPage } from "@/app/guard.ts";
import { Importer } from "@/components/cases/importer.tsx";
import { BackLink } from "@/components/ui/back-link.tsx";
import { FormPage } from "@/components/ui/form-page.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { MAX_CLIENTS, MAX_FILE_BYTES } from "@/lib/cases/case-file.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";

export const metadata = { title: "Import cases" };

export default async function ImportPage() {
  await loadPage(requireStaff);
  return (
    <FormPage>
      <BackLink href="/cases">All cases</BackLink>
      <PageHeading
        title="Import cases"
        description="You see what a file holds before anything is stored. Nothing that it lacks is made up."
      />
      <Importer maxBytes={MAX_FILE_BYTES} maxClients={MAX_CLIENTS} />
    </FormPage>
  );
}
