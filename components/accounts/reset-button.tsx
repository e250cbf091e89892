"use client";

import { useState } from "react";
import { createResetLinkAction } from "@/app/(app)/settings/people/actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { LinkField } from "./link-field.tsx";

export function ResetButton({ userId, name }: { userId: string; name: string }) {
  const [link, setLink] = useState<string>();
  const { run, pending, failure } = useAction(createResetLinkAction, setLink);
  return (
    <>
      <Button size="small" variant="secondary" busy={pending} onClick={() => run({ userId })}>
        Reset link
      </Button>
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      {link && (
        <Dialog title={`A new password for ${name}`} onClose={() => setLink(undefined)}>
          <p className="text-muted">
            Give this to {name} and nobody else. It works once, for two days, and is not shown again.
          </p>
          <LinkField label="Reset link" link={link} />
        </Dialog>
      )}
    </>
  );
}
