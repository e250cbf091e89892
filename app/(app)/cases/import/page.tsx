import { loadPage } from "@/app/guard.ts";
import { BackLink } from "@/components/cases/back-link.tsx";
import { Importer } from "@/components/cases/importer.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { MAX_CLIENTS, MAX_FILE_BYTES } from "@/lib/cases/case-file.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";

export const metadata = { title: "Import cases" };

export default async function ImportPage() {
  await loadPage(requireStaff);
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-col gap-6">
      <BackLink />
      <PageHeading
        title="Import cases"
        description="You see what a file holds before anything is stored. Nothing that it lacks is made up."
      />
      <Importer maxBytes={MAX_FILE_BYTES} maxClients={MAX_CLIENTS} />
    </div>
  );
}
