"use client";

import { useRouter } from "next/navigation";
import { type ComponentProps, useState } from "react";
import type { Result } from "@/lib/result.ts";
import { Button } from "./button.tsx";
import { Confirmation, type Question } from "./confirmation.tsx";
import { Notice } from "./notice.tsx";
import { useAction } from "./use-action.ts";
import { useVisit } from "./use-visit.ts";

type ActionButtonProps<Input, Value> = Omit<ComponentProps<typeof Button>, "onClick"> & {
  action(input: Input): Promise<Result<Value>>;
  input: Input;
  /** Asks first, for what cannot be undone. */
  confirm?: Question;
  /** Where to go afterwards. Without it, an `href` that the action returns, or else the page is refreshed. */
  next?: string;
};

export function ActionButton<Input, Value>(props: ActionButtonProps<Input, Value>) {
  const { action, input, confirm, next, ...button } = props;
  const router = useRouter();
  const { visit, visiting } = useVisit();
  const [asking, setAsking] = useState(false);
  const { run, pending, failure } = useAction(action, (value) => {
    setAsking(false);
    const href = next ?? (value instanceof Object && "href" in value ? String(value.href) : undefined);
    if (href) visit(href);
    else router.refresh();
  });
  const busy = pending || visiting;
  const notice = failure && <Notice tone="danger">{failure.message}</Notice>;

  return (
    <>
      <Button {...button} busy={busy} onClick={() => (confirm ? setAsking(true) : run(input))} />
      {!confirm && notice}
      {confirm && asking && (
        <Confirmation
          {...confirm}
          variant={button.variant === "danger" ? "danger" : "primary"}
          busy={busy}
          onConfirm={() => run(input)}
          onClose={() => setAsking(false)}
        >
          {notice}
        </Confirmation>
      )}
    </>
  );
}
