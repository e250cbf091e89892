import { clsx } from "clsx";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { withdrawInvitationAction } from "@/app/(app)/classes/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Avatar } from "@/components/ui/avatar.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { CARD } from "@/components/ui/card.tsx";
import type { Invitation } from "@/lib/classroom/classes/invitations.ts";
import { linkTo } from "@/lib/classroom/link.ts";
import { InvitationLink } from "./link-field.tsx";

export function PersonList({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul aria-label={label} className={clsx(CARD, "divide-y empty:hidden")}>
      {children}
    </ul>
  );
}

interface PersonRowProps {
  person: { name: string; email: string };
  badge?: string;
  children?: ReactNode;
}

export function PersonRow({ person, badge, children }: PersonRowProps) {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
      <Avatar name={person.name} />
      <div className="min-w-0 flex-1 basis-52">
        <p className="font-medium">
          {person.name} {badge && <Badge>{badge}</Badge>}
        </p>
        <p className="text-muted text-sm">{person.email}</p>
      </div>
      <div className="flex flex-wrap items-center gap-1">{children}</div>
    </li>
  );
}

export async function InvitationRow({ invitation }: { invitation: Invitation }) {
  const { code, name } = invitation;
  return (
    <PersonRow person={invitation} badge="Invited">
      <InvitationLink name={name} link={linkTo(`/join/${code}`, await headers())} />
      <ActionButton size="small" variant="quiet" action={withdrawInvitationAction} input={{ code }}>
        Withdraw
      </ActionButton>
    </PersonRow>
  );
}
