import { loadPage } from "@/app/guard.ts";
import { AccountRow } from "@/components/accounts/account-row.tsx";
import { InvitationRow, PersonList } from "@/components/accounts/person-list.tsx";
import { SavedForm } from "@/components/accounts/saved-form.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Card } from "@/components/ui/card.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { FilterForm } from "@/components/ui/filter-form.tsx";
import { Form } from "@/components/ui/form.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Pager, pageNumberSchema } from "@/components/ui/pager.tsx";
import { counted } from "@/components/ui/words.ts";
import { listPeople } from "@/lib/classroom/accounts/people.ts";
import { dailyTokens } from "@/lib/classroom/budget.ts";
import { untaughtClasses } from "@/lib/classroom/classes/class.ts";
import { pendingInvitations } from "@/lib/classroom/classes/invitations.ts";
import { requireOwner } from "@/lib/classroom/permissions.ts";
import { handOverClassAction, inviteInstructorAction, setBudgetAction } from "./actions.ts";

export const metadata = { title: "People" };

const PAGE_SIZE = 25;

export default async function PeoplePage({
  searchParams,
}: {
  searchParams: Promise<{ page?: string; search?: string }>;
}) {
  await loadPage(requireOwner);
  const query = await searchParams;
  const [page, search] = [pageNumberSchema.parse(query.page), String(query.search ?? "")];
  const people = listPeople(search);
  return (
    <>
      {untaughtClasses().map(({ id, name }) => (
        <Section
          key={id}
          title={`${name} has no instructor`}
          description="Whoever takes it over can read its work."
        >
          <Card>
            <Form action={handOverClassAction} values={{ classId: id }} submit="Hand over">
              <TextField label="New instructor's email" name="email" type="email" required />
            </Form>
          </Card>
        </Section>
      ))}
      <Section
        title="Invite an instructor"
        description="Trainees come in through a class, by its join link or its roster."
      >
        <Card>
          <SavedForm
            action={inviteInstructorAction}
            submit="Invite"
            done="Invited. Pass on their link, below."
          >
            <div className="grid gap-4 sm:grid-cols-2">
              <TextField label="Name" name="name" autoComplete="off" required />
              <TextField label="Email" name="email" type="email" autoComplete="off" required />
            </div>
          </SavedForm>
        </Card>
        <PersonList label="Invited instructors">
          {pendingInvitations(null).map((invitation) => (
            <InvitationRow key={invitation.code} invitation={invitation} />
          ))}
        </PersonList>
      </Section>
      <Section title="Accounts" description={counted(people.length, search ? "matching account" : "account")}>
        <FilterForm className="flex items-end gap-2">
          <TextField
            label="Find someone"
            name="search"
            type="search"
            defaultValue={search}
            className="flex-1"
          />
          <Button type="submit" variant="secondary">
            Find
          </Button>
        </FilterForm>
        <PersonList label="Accounts">
          {people.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((person) => (
            <AccountRow key={person.id} person={person} />
          ))}
        </PersonList>
        <Pager page={page} hasMore={people.length > page * PAGE_SIZE} query={{ search }} />
      </Section>
      <Section
        title="Daily budget"
        description="What each trainee may use in a day, for replies, ratings and feedback."
      >
        <Card>
          <Form action={setBudgetAction} submit="Save budget">
            <TextField
              label="Tokens a day"
              name="tokens"
              type="number"
              min={1}
              defaultValue={dailyTokens() ?? ""}
              hint={`Now: ${dailyTokens()?.toLocaleString("en") ?? "no limit"}. Leave it empty for no limit.`}
            />
          </Form>
        </Card>
      </Section>
    </>
  );
}
