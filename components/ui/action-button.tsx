"use client";

import { useRouter } from "next/navigation";
import { type ComponentProps, useState } from "react";
import type { Result } from "@/lib/result.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Notice } from "./notice.tsx";
import { useAction } from "./use-action.ts";
import { useVisit } from "./use-visit.ts";

type ActionButtonProps<Input, Value> = Omit<ComponentProps<typeof Button>, "onClick"> & {
  action(input: Input): Promise<Result<Value>>;
  input: Input;
  /** Asks first, for what cannot be undone. */
  confirm?: { title: string; text: string; button: string };
  /** Where to go afterwards. Without it, an `href` that the action returns, or else the page is refreshed. */
  next?: string;
};

export function ActionButton<Input, Value>(props: ActionButtonProps<Input, Value>) {
  const { action, input, confirm, next, disabled, ...button } = props;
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
      <Button
        {...button}
        disabled={disabled || busy}
        onClick={() => (confirm ? setAsking(true) : run(input))}
      />
      {!confirm && notice}
      {confirm && asking && (
        <Dialog title={confirm.title} onClose={() => setAsking(false)}>
          <p className="text-muted">{confirm.text}</p>
          {notice}
          <Button
            variant={button.variant === "danger" ? "danger" : "primary"}
            disabled={busy}
            onClick={() => run(input)}
            className="self-end"
          >
            {confirm.button}
          </Button>
        </Dialog>
      )}
    </>
  );
}
