import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { NewAccountFields } from "@/components/accounts/account-fields.tsx";
import { Form } from "@/components/ui/form.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { hasOwner, mayClaim } from "@/lib/classroom/accounts/owner.ts";
import { claimOwnerAction } from "../actions.ts";

export const metadata = { title: "Welcome" };

export default async function WelcomePage({ searchParams }: { searchParams: Promise<{ code?: string }> }) {
  if (hasOwner()) redirect("/");
  const code = String((await searchParams).code ?? "");
  if (!mayClaim(await headers(), code)) {
    return (
      <PageHeading
        title="Not set up yet"
        description="This server has no owner. Open it on its own machine, or use the link that it printed when it started."
      />
    );
  }
  return (
    <>
      <PageHeading title="Welcome" description="Make the owner's account. It stays on this machine." />
      <Form action={claimOwnerAction} values={{ code }} submit="Create account" next="/">
        <NewAccountFields />
      </Form>
    </>
  );
}
