"use client";

import { useState } from "react";
import { importCasesAction, previewCasesAction } from "@/app/(app)/cases/import/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Section } from "@/components/ui/heading.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { ProgressBar } from "@/components/ui/progress-bar.tsx";
import { Table } from "@/components/ui/table.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import { counted } from "@/components/ui/words.ts";
import { FilePicker } from "./file-picker.tsx";

type Preview = Extract<Awaited<ReturnType<typeof previewCasesAction>>, { ok: true }>["value"];

const SHOWN = 100;

export function Importer({ maxBytes, maxClients }: { maxBytes: number; maxClients: number }) {
  const [file, setFile] = useState<File>();
  const [clients, setClients] = useState<Preview>();
  const { run, pending, failure } = useAction(previewCasesAction, setClients);

  function pick(picked: File | undefined) {
    setFile(picked);
    setClients(undefined);
    if (picked) void run({ file: picked });
  }

  return (
    <>
      <FilePicker maxBytes={maxBytes} disabled={pending} onPick={pick}>
        MindVoyager, CARS, Patient-Psi rows or Practicum's own format, as JSON or YAML. Up to{" "}
        {maxBytes / 2 ** 20} MB and {maxClients.toLocaleString("en")} clients.
      </FilePicker>
      {pending && <ProgressBar label="Reading the file" />}
      {file && failure && !pending && (
        <Notice tone="danger">
          <p className="font-medium">Nothing was imported from {file.name}.</p>
          <p>{failure.message}</p>
        </Notice>
      )}
      {file && clients && <PreviewTable file={file} clients={clients} />}
    </>
  );
}

function PreviewTable({ file, clients }: { file: File; clients: Preview }) {
  const fresh = clients.filter(({ known }) => !known).length;
  return (
    <Section
      title={`${counted(clients.length, "client")} in ${file.name}`}
      description={
        fresh > 0
          ? "Trainees can practise on a case as soon as it is imported. Open it afterwards to add what it lacks."
          : "The library has all of this already."
      }
      actions={
        fresh > 0 && (
          <ActionButton action={importCasesAction} input={{ file }}>
            Import {counted(fresh, "client")}
          </ActionButton>
        )
      }
    >
      <Table label="Preview">
        <thead>
          <tr>
            <th scope="col">Client</th>
            <th scope="col">Plays on</th>
            <th scope="col">Experiences</th>
          </tr>
        </thead>
        <tbody>
          {clients.slice(0, SHOWN).map((client, index) => (
            <tr key={index}>
              <th scope="row">
                <span lang={client.lang} className="mr-2">
                  {client.name}
                </span>
                {client.lang === "zh" && <Badge>Chinese</Badge>} {client.known && <Badge>Already here</Badge>}
              </th>
              <td>{client.engines.join(" and ")}</td>
              <td>{client.experiences}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {clients.length > SHOWN && <p className="text-muted text-sm">And {clients.length - SHOWN} more.</p>}
    </Section>
  );
}
