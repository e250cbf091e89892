"use client";

import { useState } from "react";
import { updateAssignmentAction } from "@/app/(app)/assignments/actions.ts";
import { Form } from "@/components/ui/form.tsx";
import type { Assignment, Terms } from "@/lib/classroom/assignments/assignment.ts";
import { TermsFields } from "./terms-fields.tsx";

export function EditAssignmentForm({ assignment }: { assignment: Assignment }) {
  const [terms, setTerms] = useState<Terms>(assignment);
  const { id } = assignment;
  return (
    <Form
      action={updateAssignmentAction}
      values={{ ...terms, assignmentId: id }}
      submit="Save"
      next={`/assignments/${id}`}
    >
      <TermsFields value={terms} onChange={setTerms} />
    </Form>
  );
}
