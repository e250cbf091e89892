import { headers } from "next/headers";
import { setJoinLinkAction } from "@/app/(app)/classes/actions.ts";
import { LinkField } from "@/components/accounts/link-field.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Card } from "@/components/ui/card.tsx";
import { linkTo } from "@/lib/classroom/link.ts";

export async function JoinLink({ classId, code }: { classId: string; code: string | null }) {
  return (
    <Card className="flex flex-col gap-3">
      {code && <LinkField label="Join link" link={linkTo(`/join/${code}`, await headers())} />}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted text-sm">
          {code ? "Anyone who has it can join. Revoke it once everyone is in." : "The join link is revoked."}
        </p>
        <ActionButton
          size="small"
          variant="secondary"
          action={setJoinLinkAction}
          input={{ classId, open: !code }}
        >
          {code ? "Revoke link" : "Make a new link"}
        </ActionButton>
      </div>
    </Card>
  );
}
