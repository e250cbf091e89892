import { removeMemberAction } from "@/app/(app)/classes/actions.ts";
import { PersonRow } from "@/components/accounts/person-list.tsx";
import { ResetButton } from "@/components/accounts/reset-button.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";

export function MemberRow({ classId, member, fixed }: { classId: string; member: Viewer; fixed?: boolean }) {
  const { id: userId, name, role } = member;
  return (
    <PersonRow person={member}>
      {role === "trainee" && <ResetButton userId={userId} name={name} />}
      {!fixed && (
        <ActionButton
          size="small"
          variant="quiet"
          action={removeMemberAction}
          input={{ classId, userId }}
          confirm={{
            title: `Remove ${name}?`,
            text: "They keep their account, and the class keeps the work that they have done for it.",
            button: "Remove from class",
          }}
        >
          Remove
        </ActionButton>
      )}
    </PersonRow>
  );
}
