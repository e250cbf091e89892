import { NewPasswordField } from "@/components/accounts/account-fields.tsx";
import { DeadLink } from "@/components/accounts/dead-link.tsx";
import { Form } from "@/components/ui/form.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { holderOfReset } from "@/lib/classroom/accounts/password.ts";
import { resetPasswordAction } from "../../actions.ts";

export const metadata = { title: "New password" };

export default async function ResetPage({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  const holder = holderOfReset(code);
  if (!holder) return <DeadLink />;
  return (
    <>
      <PageHeading title="Choose a new password" description={`For ${holder.email}.`} />
      <Form action={resetPasswordAction} values={{ code }} submit="Set password" next="/">
        <NewPasswordField label="New password" />
      </Form>
    </>
  );
}
