import { currentViewer } from "@/app/guard.ts";
import { NewAccountFields } from "@/components/accounts/account-fields.tsx";
import { DeadLink } from "@/components/accounts/dead-link.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Form } from "@/components/ui/form.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { Link } from "@/components/ui/link.tsx";
import { findEntrance } from "@/lib/classroom/classes/joining.ts";
import { joinClassAction, registerAction, signOutAction } from "../../actions.ts";

export const metadata = { title: "Join" };

export default async function JoinPage({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  const entrance = findEntrance(code);
  if (!entrance) return <DeadLink />;
  const viewer = await currentViewer();
  const title = entrance.class ? `Join ${entrance.class.name}` : "Join as an instructor";
  const description =
    entrance.class &&
    "Its instructors can read the sessions that they assign, and reset your password. Your free practice stays private.";

  return (
    <>
      <PageHeading title={title} description={description} />
      {viewer ? (
        <div className="flex flex-wrap gap-3">
          <ActionButton action={joinClassAction} input={{ code }} next="/">
            Join as {viewer.name}
          </ActionButton>
          <ActionButton variant="secondary" action={signOutAction} input={undefined}>
            Sign out
          </ActionButton>
        </div>
      ) : (
        <>
          <Form action={registerAction} values={{ code }} submit="Create account" next="/">
            <NewAccountFields invitee={entrance.invitee} />
          </Form>
          <p className="text-muted text-sm">
            Have an account already?{" "}
            <Link className="link" href={{ pathname: "/sign-in", query: { join: code } }}>
              Sign in to join
            </Link>
          </p>
        </>
      )}
    </>
  );
}
