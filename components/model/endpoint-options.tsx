import { ChevronDown } from "lucide-react";
import { use, useEffect, useRef } from "react";
import { SelectField, TextAreaField, TextField } from "@/components/ui/field.tsx";
import { FailureContext } from "@/components/ui/form.tsx";
import type { EndpointView } from "@/lib/model/choice.ts";

const JSON_MODES = { schema: "JSON schema", object: "JSON object", prompt: "By the prompt alone" };
const LIMIT_FIELDS = {
  none: "Not sent",
  max_tokens: "max_tokens",
  max_completion_tokens: "max_completion_tokens",
};
const EFFORTS = {
  "": "The server’s default",
  none: "None",
  minimal: "Minimal",
  low: "Low",
  medium: "Medium",
  high: "High",
};
const YES_OR_NO = { "": "Default", false: "No", true: "Yes" };

const optionsOf = (labels: Record<string, string>) =>
  Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

/** The options that few servers need. They unfold by themselves when one is at fault. */
export function EndpointOptions({ stored }: { stored?: EndpointView }) {
  const details = useRef<HTMLDetailsElement>(null);
  const failure = use(FailureContext);
  useEffect(() => {
    if (failure && details.current?.querySelector('[aria-invalid="true"]')) details.current.open = true;
  }, [failure]);
  const extraBody = stored?.extraBody ?? {};

  return (
    <details ref={details} className="group">
      <summary className="flex min-h-8 w-fit cursor-pointer list-none items-center gap-1.5 font-medium text-sm">
        More options <ChevronDown className="size-4 group-open:rotate-180" />
      </summary>
      <div className="mt-3 grid gap-4 sm:grid-cols-2">
        <TextField
          name="contextTokens"
          label="Context length, in tokens"
          hint="Match the server’s. Ollama often has 4096."
          type="number"
          placeholder="32768"
          defaultValue={stored?.contextTokens}
        />
        <TextField
          name="callsAtOnce"
          label="Calls at once"
          hint="The server’s slots. Further calls wait in order. Ollama has 1."
          type="number"
          placeholder="No limit"
          defaultValue={stored?.callsAtOnce}
        />
        <SelectField
          name="jsonMode"
          label="Structured answers"
          hint="If the server refuses one, the next is tried."
          defaultValue={stored?.jsonMode}
        >
          {optionsOf(JSON_MODES)}
        </SelectField>
        <TextField
          name="tokenLimit"
          label="Output limit, in tokens"
          hint="Thinking counts towards it."
          type="number"
          placeholder="4096"
          defaultValue={stored?.tokenLimit}
        />
        <SelectField
          name="tokenLimitField"
          label="Send that limit as"
          hint="Servers differ on its name."
          defaultValue={stored?.tokenLimitField}
        >
          {optionsOf(LIMIT_FIELDS)}
        </SelectField>
        <TextField
          name="temperature"
          label="Temperature"
          hint="From 0 to 2."
          type="number"
          step={0.1}
          placeholder="The server’s default"
          defaultValue={stored?.temperature}
        />
        <SelectField
          name="reasoningEffort"
          label="Reasoning effort"
          hint="With less, a thinking model speaks sooner."
          defaultValue={stored?.reasoningEffort}
        >
          {optionsOf(EFFORTS)}
        </SelectField>
        <SelectField
          name="store"
          label="Provider may store exchanges"
          hint="By default, no at OpenAI. Others are not told."
          defaultValue={String(stored?.store ?? "")}
        >
          {optionsOf(YES_OR_NO)}
        </SelectField>
        <SelectField
          name="small"
          label="Small model"
          hint="Under about 3 billion parameters. Its ratings are read from token probabilities."
          defaultValue={String(stored?.small ?? "")}
        >
          {optionsOf({ ...YES_OR_NO, "": "If the server says so" })}
        </SelectField>
        <TextField
          name="embeddingModel"
          label="Embedding model"
          placeholder="Chosen for you"
          defaultValue={stored?.embeddingModel}
        />
        <TextAreaField
          name="extraBody"
          label="Extra request fields"
          hint="A JSON object, added to every request."
          spellCheck={false}
          className="sm:col-span-2"
          defaultValue={Object.keys(extraBody).length > 0 ? JSON.stringify(extraBody) : ""}
        />
      </div>
    </details>
  );
}
