import type { ReactNode } from "react";
import type { SessionView } from "@/lib/sessions/view.ts";
import { ClientLine, TherapistLine } from "./speech.tsx";

interface TranscriptProps {
  clientName: string;
  lang?: string;
  view: Pick<SessionView, "turns" | "open">;
  under?(turn: number): ReactNode;
}

/** The dialogue alone, which gives nothing away. */
export function Transcript({ clientName, lang, view: { turns, open }, under }: TranscriptProps) {
  return (
    <ol aria-label="Transcript" lang={lang} className="flex flex-col gap-6">
      {turns.map(({ id, number, line, utterance, nonverbal }) => (
        <li key={id} className="flex break-inside-avoid flex-col gap-3">
          <TherapistLine>{line}</TherapistLine>
          <ClientLine name={clientName} nonverbal={nonverbal}>
            {utterance}
          </ClientLine>
          {under?.(number)}
        </li>
      ))}
      {open && (
        <li className="flex flex-col gap-3">
          <TherapistLine>{open.text}</TherapistLine>
          {!open.failure && <ClientLine name={clientName}>{open.partial || "…"}</ClientLine>}
        </li>
      )}
    </ol>
  );
}
