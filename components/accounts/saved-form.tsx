"use client";

import { type ComponentProps, useState } from "react";
import { Form } from "@/components/ui/form.tsx";

/** A form that stays on its page. Once it is saved it says so, and starts afresh. */
export function SavedForm<Input, Value>({
  done,
  ...form
}: ComponentProps<typeof Form<Input, Value>> & { done: string }) {
  const [saves, setSaves] = useState(0);
  const [edited, setEdited] = useState(true);
  function onDone() {
    setSaves(saves + 1);
    setEdited(false);
  }
  return (
    <div onInput={() => setEdited(true)}>
      <Form key={saves} {...form} onDone={onDone} />
      <p role="status" className="text-accent text-sm not-empty:mt-3">
        {!edited && done}
      </p>
    </div>
  );
}
