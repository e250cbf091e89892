import { signOutAction } from "@/app/(public)/actions.ts";
import { loadPage } from "@/app/guard.ts";
import { NewPasswordField } from "@/components/accounts/account-fields.tsx";
import { PersonList, PersonRow } from "@/components/accounts/person-list.tsx";
import { SavedForm } from "@/components/accounts/saved-form.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Card } from "@/components/ui/card.tsx";
import { DownloadLink } from "@/components/ui/download-link.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { capitalised } from "@/components/ui/words.ts";
import { allowanceOf } from "@/lib/classroom/budget.ts";
import { changePasswordAction } from "./actions.ts";

export const metadata = { title: "Account" };

export default async function AccountPage() {
  const viewer = await loadPage((viewer) => viewer);
  const allowance = allowanceOf(viewer);
  const used = allowance && Math.min(100, Math.floor((100 * allowance.spent) / allowance.limit));
  return (
    <>
      <PersonList label="Your account">
        <PersonRow person={viewer} badge={capitalised(viewer.role)}>
          <ActionButton variant="secondary" action={signOutAction} input={undefined} next="/sign-in">
            Sign out
          </ActionButton>
        </PersonRow>
      </PersonList>
      {used !== undefined && (
        <Section title="Today's allowance" description={`You have used ${used}% of today's model time.`}>
          <ProgressBar label="Allowance used" value={used} max={100} />
        </Section>
      )}
      <Section title="Password" description="Changing it signs you out on every other device.">
        <Card>
          <SavedForm action={changePasswordAction} submit="Change password" done="Your password is changed.">
            <div className="grid gap-4 sm:grid-cols-2">
              <TextField
                label="Current password"
                name="current"
                type="password"
                autoComplete="current-password"
                required
              />
              <NewPasswordField label="New password" />
            </div>
          </SavedForm>
        </Card>
      </Section>
      <Section
        title="Your data"
        description="One file with your account, sessions, grades and comments. To have it all erased, ask the owner."
      >
        <DownloadLink href="/settings/export">Export all my data</DownloadLink>
      </Section>
    </>
  );
}
