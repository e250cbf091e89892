import { InvitationRow, PersonList } from "@/components/accounts/person-list.tsx";
import { SavedForm } from "@/components/accounts/saved-form.tsx";
import { ClassSettings } from "@/components/classes/class-settings.tsx";
import { JoinLink } from "@/components/classes/join-link.tsx";
import { MemberRow } from "@/components/classes/member-row.tsx";
import { RosterImport } from "@/components/classes/roster-import.tsx";
import { DownloadLink } from "@/components/ui/download-link.tsx";
import { EmptyState } from "@/components/ui/empty-state.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { counted } from "@/components/ui/words.ts";
import { pendingInvitations } from "@/lib/classroom/classes/invitations.ts";
import { membersOf } from "@/lib/classroom/classes/members.ts";
import { addInstructorAction } from "../../actions.ts";
import { type ClassPageProps, loadTaughtClass } from "../taught-class.ts";

export const metadata = { title: "People" };

export default async function ClassPeoplePage(props: ClassPageProps) {
  const { id, name, joinCode, viewer } = await loadTaughtClass(props);
  const [trainees, instructors, invited] = [
    membersOf(id, "trainee"),
    membersOf(id, "instructor"),
    pendingInvitations(id),
  ];
  return (
    <div className="grid items-start gap-8 lg:grid-cols-[1fr_22rem]">
      <div className="flex min-w-0 flex-col gap-8">
        <JoinLink classId={id} code={joinCode} />
        <Section
          title="Trainees"
          description={`${counted(trainees.length, "trainee")}${invited.length > 0 ? `, and ${invited.length} invited` : ""}`}
          actions={
            <>
              {invited.length > 0 && (
                <DownloadLink href={`/classes/${id}/people/export`}>Invitation links</DownloadLink>
              )}
              <RosterImport classId={id} />
            </>
          }
        >
          {trainees.length + invited.length === 0 && (
            <EmptyState as="h3" title="Nobody has joined yet">
              Hand out the join link, or import a roster to give each person a link of their own.
            </EmptyState>
          )}
          <PersonList label="Trainees">
            {trainees.map((member) => (
              <MemberRow key={member.id} classId={id} member={member} />
            ))}
            {invited.map((invitation) => (
              <InvitationRow key={invitation.code} invitation={invitation} />
            ))}
          </PersonList>
        </Section>
      </div>
      <div className="flex min-w-0 flex-col gap-8">
        <Section title="Instructors" description="Each can set, read and grade all of this class's work.">
          <PersonList label="Instructors">
            {instructors.map((member) => (
              <MemberRow key={member.id} classId={id} member={member} fixed={member.id === viewer.id} />
            ))}
          </PersonList>
          <SavedForm
            action={addInstructorAction}
            values={{ classId: id }}
            submit="Add instructor"
            done="Added."
          >
            <TextField label="A colleague's email" name="email" type="email" autoComplete="off" required />
          </SavedForm>
        </Section>
        <ClassSettings classId={id} name={name} />
      </div>
    </div>
  );
}
