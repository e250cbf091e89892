import { changeRoleAction, eraseAccountAction } from "@/app/(app)/settings/people/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { Viewer } from "@/lib/classroom/accounts/viewer.ts";
import { PersonRow } from "./person-list.tsx";
import { ResetButton } from "./reset-button.tsx";

const ROLE_CHANGES = {
  instructor: "They leave their classes, and can read every case in full, those in exams too.",
  trainee: "They stop teaching their classes, and lose the case library and the lab.",
};

/** An account, with what the owner can do to it. */
export function AccountRow({ person }: { person: Viewer }) {
  const { id: userId, name } = person;
  const role = person.role === "trainee" ? "instructor" : "trainee";
  return (
    <PersonRow person={person} badge={capitalised(person.role)}>
      {person.role !== "owner" && (
        <>
          <ResetButton userId={userId} name={name} />
          <ActionButton
            size="small"
            variant="quiet"
            action={changeRoleAction}
            input={{ userId, role }}
            confirm={{
              title: `Change ${name}'s role?`,
              text: ROLE_CHANGES[role],
              button: `Change to ${role}`,
            }}
          >
            Make {role}
          </ActionButton>
          <ActionButton
            size="small"
            variant="danger"
            action={eraseAccountAction}
            input={{ userId }}
            confirm={{
              title: `Erase ${name}?`,
              text: "Their account, sessions, grades and comments are removed for good. Backups made earlier still hold them.",
              button: "Erase for good",
            }}
          >
            Erase
          </ActionButton>
        </>
      )}
    </PersonRow>
  );
}
