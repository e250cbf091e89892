"use client";

import { clsx } from "clsx";
import { useRouter } from "next/navigation";
import { createContext, type ReactNode, useRef } from "react";
import type { Failure } from "@/lib/problem.ts";
import type { Result } from "@/lib/result.ts";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";
import { useAction } from "./use-action.ts";
import { useVisit } from "./use-visit.ts";

/** The last failure of the form around a field, so that the field at fault can show it. */
export const FailureContext = createContext<Failure | undefined>(undefined);

interface FormProps<Input, Value> {
  action(input: Input): Promise<Result<Value>>;
  /** Values that are sent with the fields' own. */
  values?: Partial<Input>;
  submit: string;
  /** Where to go afterwards. Without it, the page is refreshed. */
  next?: string;
  onDone?(value: Value): void;
  className?: string;
  children: ReactNode;
}

/** Sends its named fields to a server action, whose schema checks them. A failure keeps what was typed. */
export function Form<Input, Value>(props: FormProps<Input, Value>) {
  const { action, values, submit, next, onDone, className, children } = props;
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const { visit, visiting } = useVisit();
  const { run, pending, failure } = useAction(action, (value) => {
    onDone?.(value);
    if (next) visit(next);
    else router.refresh();
  });
  const send = (data: FormData) => run({ ...Object.fromEntries(data), ...values } as Input);
  const shownInField =
    failure?.field && form.current?.querySelector(`[data-field="${CSS.escape(failure.field)}"]`);

  return (
    // `action` catches a submit made before the scripts load. `onSubmit` keeps React from clearing the fields.
    <form
      ref={form}
      action={send}
      onSubmit={(event) => {
        event.preventDefault();
        void send(new FormData(event.currentTarget));
      }}
      className={clsx("flex flex-col gap-4", className)}
    >
      <FailureContext value={failure}>{children}</FailureContext>
      {failure && !shownInField && <Notice tone="danger">{failure.message}</Notice>}
      <Button type="submit" busy={pending || visiting} className="self-start">
        {submit}
      </Button>
    </form>
  );
}
