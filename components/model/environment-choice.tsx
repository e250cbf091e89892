"use client";

import { useState } from "react";
import { testChosenEndpointAction } from "@/app/(app)/settings/model/actions.ts";
import { Button } from "@/components/ui/button.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { useAction } from "@/components/ui/use-action.ts";
import type { ConnectionResult } from "@/lib/model/endpoint/connection.ts";
import { ConnectionReport } from "./connection-report.tsx";

export function EnvironmentChoice({ variables, testable }: { variables: string[]; testable: boolean }) {
  const [result, setResult] = useState<ConnectionResult>();
  const { run, pending, failure } = useAction(testChosenEndpointAction, setResult);
  return (
    <div className="flex flex-col gap-4">
      <Notice>
        The server’s environment chooses the model, so it cannot be changed here. To choose here, start
        Practicum without {new Intl.ListFormat("en-GB").format(variables)}.
      </Notice>
      {testable && (
        <Button variant="secondary" busy={pending} onClick={() => run(undefined)} className="self-start">
          {pending ? "Testing…" : "Test connection"}
        </Button>
      )}
      {failure && <Notice tone="danger">{failure.message}</Notice>}
      <div aria-live="polite">{result && !pending && !failure && <ConnectionReport result={result} />}</div>
    </div>
  );
}
