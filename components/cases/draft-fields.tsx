import { SelectField, TextAreaField, TextField } from "@/components/ui/field.tsx";
import { isEmpty } from "@/lib/cases/merge.ts";
import { useEditor } from "./editor-context.tsx";
import type { Slot } from "./slot.ts";

interface DraftFieldProps<Value> {
  slot: Slot<Value>;
  label: string;
  hint?: string;
  className?: string;
}

const CLASH = "Someone else changed this at the same time. Both versions are here: keep what you want.";

/** What is wrong at a slot, if it is time to say so. */
export function useFault({ path, value }: Pick<Slot<unknown>, "path" | "value">): string | undefined {
  const { view, clashes, showGaps } = useEditor();
  if (clashes.includes(path)) return CLASH;
  const fault = view.faults[path];
  if (!fault?.gap) return fault?.message;
  return showGaps && isEmpty(value) ? fault.message : undefined;
}

/** A field as those see it who may not change the case. */
function Reading({ label, lines, className }: { label: string; lines: string[]; className?: string }) {
  const { draft } = useEditor();
  if (isEmpty(lines)) return null;
  return (
    <dl className={className}>
      <dt className="font-medium text-muted text-xs">{label}</dt>
      {lines.map((line, index) => (
        <dd
          key={index}
          lang={draft.lang}
          className="whitespace-pre-line font-serif text-lg leading-snug [dd+&]:mt-1.5"
        >
          {line}
        </dd>
      ))}
    </dl>
  );
}

export function Text({ slot, short, ...props }: DraftFieldProps<string> & { short?: boolean }) {
  const { editable } = useEditor();
  const error = useFault(slot);
  if (!editable) return <Reading {...props} lines={[slot.value]} />;
  // A one-line input would drop the line breaks of an imported text, or of a clash.
  const Control = short && !slot.value.includes("\n") ? TextField : TextAreaField;
  return (
    <Control
      {...props}
      error={error}
      value={slot.value}
      onChange={({ target }: { target: { value: string } }) => slot.change(() => target.value)}
    />
  );
}

export function Lines({ slot, hint, ...props }: DraftFieldProps<string[]>) {
  const { editable } = useEditor();
  const error = useFault(slot);
  if (!editable) return <Reading {...props} lines={slot.value} />;
  return (
    <TextAreaField
      {...props}
      hint={[hint, "One to a line."].join(" ")}
      error={error}
      value={slot.value.join("\n")}
      onChange={({ target: { value } }) => slot.change(() => (value ? value.split("\n") : []))}
    />
  );
}

export function Select<Value extends string>({
  slot,
  options,
  ...props
}: DraftFieldProps<Value> & { options: { value: Value; label: string }[] }) {
  const { editable } = useEditor();
  const chosen = options.find(({ value }) => value && value === slot.value);
  if (!editable) return <Reading {...props} lines={[chosen?.label ?? ""]} />;
  return (
    <SelectField
      {...props}
      value={slot.value}
      onChange={({ target: { selectedIndex } }) => slot.change((old) => options[selectedIndex]?.value ?? old)}
    >
      {options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
