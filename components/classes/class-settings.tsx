import { deleteClassAction, renameClassAction } from "@/app/(app)/classes/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { Form } from "@/components/ui/form.tsx";
import { Section } from "@/components/ui/heading.tsx";

export function ClassSettings({ classId, name }: { classId: string; name: string }) {
  return (
    <Section title="The class">
      <Form action={renameClassAction} values={{ classId }} submit="Rename">
        <TextField label="Class name" name="name" defaultValue={name} autoComplete="off" required />
      </Form>
      <ActionButton
        variant="danger"
        className="mt-3 self-start"
        action={deleteClassAction}
        input={{ classId }}
        next="/classes"
        confirm={{
          title: `Delete ${name}?`,
          text: "Its assignments, grades and comments go for good. Trainees keep their accounts and their sessions.",
          button: "Delete for good",
        }}
      >
        Delete class
      </ActionButton>
    </Section>
  );
}
