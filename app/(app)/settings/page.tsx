import { signOutAction } from "@/app/(public)/actions.ts";
import { loadPage } from "@/app/guard.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Avatar } from "@/components/ui/avatar.tsx";
import { Card } from "@/components/ui/card.tsx";
import { capitalised } from "@/components/ui/words.ts";

export const metadata = { title: "Account" };

export default async function AccountPage() {
  const { name, email, role } = await loadPage((viewer) => viewer);
  return (
    <Card className="flex flex-wrap items-center gap-4">
      <Avatar name={name} />
      <div className="min-w-0 flex-1">
        <p className="font-medium">{name}</p>
        <p className="text-muted text-sm">
          {email} · {capitalised(role)}
        </p>
      </div>
      <ActionButton variant="secondary" action={signOutAction} input={undefined} next="/sign-in">
        Sign out
      </ActionButton>
    </Card>
  );
}
