"use client";

import { Download } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { DownloadLink } from "@/components/ui/download-link.tsx";

export function ExportButton({ sessionId }: { sessionId: string }) {
  const [open, setOpen] = useState(false);
  const path = `/sessions/${sessionId}/export`;
  return (
    <>
      <Button variant="quiet" size="small" onClick={() => setOpen(true)}>
        <Download /> Export
      </Button>
      {open && (
        <Dialog title="Export this session" onClose={() => setOpen(false)}>
          <p className="text-muted">
            Both files hold the conversation, and the debrief once it is open. For a PDF, use Print.
          </p>
          <div className="flex flex-wrap gap-2">
            <DownloadLink href={`${path}?format=markdown`}>Text to read (Markdown)</DownloadLink>
            <DownloadLink href={`${path}?format=json`}>Data for a program (JSON)</DownloadLink>
          </div>
        </Dialog>
      )}
    </>
  );
}
