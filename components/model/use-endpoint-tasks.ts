import { useRouter } from "next/navigation";
import { useState } from "react";
import {
  chooseEndpointAction,
  listModelsAction,
  testEndpointAction,
} from "@/app/(app)/settings/model/actions.ts";
import type { EndpointFields } from "@/app/(app)/settings/model/endpoint-form.ts";
import { useAction } from "@/components/ui/use-action.ts";
import type { ConnectionResult } from "@/lib/model/endpoint/connection.ts";
import type { Result } from "@/lib/result.ts";

type Task = "save" | "list" | "test";

/** The three things done with the endpoint's form, one at a time, and what the latest came to. */
export function useEndpointTasks(onSaved: () => void) {
  const router = useRouter();
  const [latest, setLatest] = useState<Task>();
  const [models, setModels] = useState<string[]>();
  const [connection, setConnection] = useState<ConnectionResult>();

  const tasks = {
    list: keeping(listModelsAction, setModels),
    test: keeping(testEndpointAction, setConnection),
    save: keeping(chooseEndpointAction, () => {
      onSaved();
      router.refresh();
    }),
  };
  const { run, pending, failure } = useAction(
    ({ task, form }: { task: Task; form: HTMLFormElement | null }) => {
      setLatest(task);
      const fields = [...new FormData(form ?? undefined)].map(([name, value]) => [name, String(value)]);
      return tasks[task](Object.fromEntries(fields));
    },
  );
  const done = pending || failure ? undefined : latest;

  return {
    run,
    running: pending ? latest : undefined,
    failure: pending ? undefined : failure,
    models,
    connection: done === "test" ? connection : undefined,
    saved: done === "save",
    /** What was said of the form is no longer true of it once it is edited. */
    forgetOutcome: () => pending || setLatest(undefined),
    forgetModels: () => setModels(undefined),
  };
}

function keeping<Value>(
  action: (fields: EndpointFields) => Promise<Result<Value>>,
  keep: (value: Value) => void,
) {
  return async (fields: EndpointFields): Promise<Result<unknown>> => {
    const result = await action(fields);
    if (result.ok) keep(result.value);
    return result;
  };
}
