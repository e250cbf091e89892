import { clsx } from "clsx";
import { useState } from "react";
import { Button } from "@/components/ui/button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { CheckField, SelectField, TextField } from "@/components/ui/field.tsx";
import { FailureContext } from "@/components/ui/form.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { counted } from "@/components/ui/words.ts";
import type { EndpointView } from "@/lib/model/choice.ts";
import { ConnectionReport } from "./connection-report.tsx";
import { EndpointOptions } from "./endpoint-options.tsx";
import { useEndpointTasks } from "./use-endpoint-tasks.ts";

const AS_TYPED = { autoCapitalize: "none", spellCheck: false };

export function EndpointForm({
  stored,
  purpose = "client",
}: {
  stored?: EndpointView;
  purpose?: "client" | "judge";
}) {
  const [address, setAddress] = useState(stored?.baseUrl ?? "");
  const [key, setKey] = useState("");
  const [model, setModel] = useState(stored?.model ?? "");
  const tasks = useEndpointTasks(() => setKey(""));
  const { run, running, failure, models } = tasks;
  const keyKept =
    stored?.hasKey && address.trim().replace(/(\/chat\/completions)?\/*$/, "") === stored.baseUrl;
  const busy = running !== undefined;

  return (
    // Were the scripts not yet loaded, a GET would put the key into the address.
    <form
      method="post"
      noValidate
      onChange={tasks.forgetOutcome}
      onSubmit={(event) => {
        event.preventDefault();
        void run({ task: "save", form: event.currentTarget });
      }}
      className={clsx(CARD, "flex flex-col gap-4 p-5")}
    >
      <input type="hidden" name="purpose" value={purpose} />
      <FailureContext value={failure}>
        <TextField
          name="baseUrl"
          label="Address"
          hint="For example https://api.openai.com/v1, or http://localhost:11434/v1 for Ollama."
          type="url"
          value={address}
          onChange={(event) => {
            setAddress(event.target.value);
            tasks.forgetModels();
          }}
          {...AS_TYPED}
        />
        <TextField
          name="apiKey"
          label="Key"
          hint={keyHint(stored?.hasKey, keyKept)}
          type="password"
          autoComplete="new-password"
          value={key}
          onChange={(event) => setKey(event.target.value)}
        />
        {keyKept && !key && <CheckField name="forgetKey" label="Forget the stored key" />}
        <div className="flex items-start gap-2">
          <TextField
            name="model"
            label="Model name"
            hint="Leave it empty for the endpoint’s default."
            value={model}
            onChange={(event) => setModel(event.target.value)}
            className="flex-1"
            {...AS_TYPED}
          />
          <Button
            variant="secondary"
            busy={busy}
            onClick={(event) => run({ task: "list", form: event.currentTarget.form })}
            className="mt-6"
          >
            List models
          </Button>
        </div>
        {models && <ListedModels models={models} value={model} onChange={setModel} />}
        <EndpointOptions stored={stored} />
      </FailureContext>
      {failure && !failure.field && <Notice tone="danger">{failure.message}</Notice>}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" busy={busy}>
          Save and use
        </Button>
        <Button
          variant="secondary"
          busy={busy}
          onClick={(event) => run({ task: "test", form: event.currentTarget.form })}
        >
          {running === "test" ? "Testing…" : "Test connection"}
        </Button>
      </div>
      <div aria-live="polite" className="empty:-mt-4">
        {tasks.connection && <ConnectionReport result={tasks.connection} />}
        {tasks.saved && <Notice tone="accent">Saved. This endpoint answers from the next turn on.</Notice>}
      </div>
    </form>
  );
}

function keyHint(stored?: boolean, kept?: boolean): string {
  if (kept) return "A key is stored. Leave this empty to keep it.";
  if (stored) return "The stored key is not sent to a new address. Type one if this address needs it.";
  return "If the endpoint needs one. It stays on this server, and is never shown again.";
}

function ListedModels({
  models,
  value,
  onChange,
}: {
  models: string[];
  value: string;
  onChange(name: string): void;
}) {
  if (models.length === 0) return <Notice tone="caution">The endpoint answered, but lists no models.</Notice>;
  return (
    <SelectField
      label={`${counted(models.length, "model")} at this address`}
      value={models.includes(value) ? value : ""}
      onChange={(event) => onChange(event.target.value)}
    >
      <option value="">Choose one</option>
      {[...new Set(models)].sort().map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
