import { redirect } from "next/navigation";
import { currentViewer } from "@/app/guard.ts";
import { TextField } from "@/components/ui/field.tsx";
import { Form } from "@/components/ui/form.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { hasOwner } from "@/lib/classroom/accounts/owner.ts";
import { signInAction } from "../actions.ts";

export const metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: { searchParams: Promise<{ join?: string }> }) {
  const { join } = await searchParams;
  const next = join ? `/join/${encodeURIComponent(join)}` : "/";
  if (!hasOwner()) redirect("/welcome");
  if (await currentViewer()) redirect(next);
  return (
    <>
      <PageHeading title="Sign in" />
      <Form action={signInAction} submit="Sign in" next={next}>
        <TextField label="Email" name="email" type="email" autoComplete="username" required />
        <TextField
          label="Password"
          name="password"
          type="password"
          autoComplete="current-password"
          required
        />
      </Form>
      <p className="text-muted text-sm">No account, or a lost password? Ask your instructor for a link.</p>
    </>
  );
}
