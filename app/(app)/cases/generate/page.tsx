import { loadPage } from "@/app/guard.ts";
import { GeneratorForm } from "@/components/cases/generator-form.tsx";
import { ModelSetup } from "@/components/model/model-setup.tsx";
import { BackLink } from "@/components/ui/back-link.tsx";
import { FormPage } from "@/components/ui/form-page.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { MAX_FILE_BYTES } from "@/lib/cases/case-file.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";
import { modelStatus } from "@/lib/model/current.ts";

export const metadata = { title: "Generate a case" };

export default async function GeneratePage() {
  await loadPage(requireStaff);
  const model = modelStatus();
  return (
    <FormPage>
      <BackLink href="/cases">All cases</BackLink>
      <PageHeading
        title="Generate a case"
        description="The model writes a draft for you to correct. Trainees see nothing until you publish it. Do not describe a real client."
      />
      {model.ready ? <GeneratorForm maxBytes={MAX_FILE_BYTES} /> : <ModelSetup />}
    </FormPage>
  );
}
