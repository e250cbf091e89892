"use client";

import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { TextField } from "@/components/ui/field.tsx";

const THIS_MACHINE = /^https?:\/\/(localhost|127\.|\[::1\])/;

/** A link to pass on. */
export function LinkField({ label, link }: { label: string; link: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy() {
    field.current?.select();
    // The newer clipboard interface does not exist over plain HTTP on a LAN.
    if (document.execCommand("copy")) setCopied(link);
  }
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex items-end gap-2">
        <TextField ref={field} label={label} value={link} readOnly className="flex-1" />
        <Button variant="secondary" onClick={copy}>
          {copied === link ? <Check /> : <Copy />}
          <span aria-live="polite">{copied === link ? "Copied" : "Copy"}</span>
        </Button>
      </div>
      {THIS_MACHINE.test(link) && (
        <p className="text-caution text-xs">
          This link works on this computer only. To let others in, the owner starts the server with --host and
          PRACTICUM_URL.
        </p>
      )}
    </div>
  );
}

export function InvitationLink({ name, link }: { name: string; link: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" variant="secondary" onClick={() => setOpen(true)}>
        Show link
      </Button>
      {open && (
        <Dialog title={`Invite ${name}`} onClose={() => setOpen(false)}>
          <p className="text-muted">No mail is sent, so pass this on yourself. It works once, for 30 days.</p>
          <LinkField label="Invitation link" link={link} />
        </Dialog>
      )}
    </>
  );
}
