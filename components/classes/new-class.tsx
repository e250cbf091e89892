"use client";

import { Plus } from "lucide-react";
import { useState } from "react";
import { createClassAction } from "@/app/(app)/classes/actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { Form } from "@/components/ui/form.tsx";
import { useVisit } from "@/components/ui/use-visit.ts";

export function NewClass() {
  const [open, setOpen] = useState(false);
  const { visit, visiting } = useVisit();
  function onDone({ href }: { href: string }) {
    setOpen(false);
    visit(href);
  }
  return (
    <>
      <Button busy={visiting} onClick={() => setOpen(true)}>
        <Plus /> New class
      </Button>
      {open && (
        <Dialog title="New class" onClose={() => setOpen(false)}>
          <Form action={createClassAction} submit="Create class" onDone={onDone}>
            <TextField
              label="Name"
              name="name"
              placeholder="CBT skills, spring"
              autoComplete="off"
              required
            />
          </Form>
        </Dialog>
      )}
    </>
  );
}
