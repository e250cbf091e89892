"use client";

import Form from "next/form";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { useFormStatus } from "react-dom";
import { SelectField } from "./field.tsx";
import { LoadingBar } from "./loading-bar.tsx";

/** Keeps its fields in the page's address, so that a filtered list can be bookmarked and returned to. */
export function FilterForm({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <Form action="" prefetch={false} scroll={false} className={className}>
      {children}
      <Wait />
    </Form>
  );
}

function Wait() {
  return useFormStatus().pending && <LoadingBar />;
}

interface FilterSelectProps {
  label: string;
  name: string;
  value: string | undefined;
  /** The words for choosing nothing. */
  any: string;
  options: { id: string; name: string }[];
}

export function FilterSelect({ value = "", any, options, ...field }: FilterSelectProps) {
  const [shown, setShown] = useOptimistic(value);
  return (
    <SelectField
      {...field}
      value={shown}
      onChange={({ target }) =>
        startTransition(() => {
          setShown(target.value);
          target.form?.requestSubmit();
        })
      }
    >
      <option value="">{any}</option>
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
