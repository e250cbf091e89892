import { useSyncExternalStore } from "react";
import { CheckField, TextAreaField, TextField } from "@/components/ui/field.tsx";
import type { Terms } from "@/lib/classroom/assignments/assignment.ts";

export const FIRST_TERMS: Terms = {
  title: "",
  instructions: "",
  turnLimit: null,
  minuteLimit: null,
  attempts: 1,
  dueAt: null,
  acceptsLate: true,
  needsFormulation: false,
};

const never = () => () => {};

/** A moment as the wall clock shows it here, in the form that a `datetime-local` field takes. */
const wallClock = (at: Date) =>
  new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export function TermsFields({ value, onChange }: { value: Terms; onChange(value: Terms): void }) {
  const set = (change: Partial<Terms>) => onChange({ ...value, ...change });
  const zone = useSyncExternalStore(
    never,
    () => Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " "),
    () => undefined,
  );
  const limit = (name: "turnLimit" | "minuteLimit", label: string) => (
    <TextField
      label={label}
      name={name}
      type="number"
      min={1}
      placeholder="Any"
      defaultValue={value[name] ?? ""}
      onChange={({ target }) => set({ [name]: target.value ? target.valueAsNumber : null })}
    />
  );
  return (
    <>
      <TextField
        label="Title"
        name="title"
        autoComplete="off"
        required
        value={value.title}
        onChange={({ target }) => set({ title: target.value })}
      />
      <TextAreaField
        label="Instructions"
        name="instructions"
        hint="Trainees see these before they start, and during the session."
        value={value.instructions}
        onChange={({ target }) => set({ instructions: target.value })}
      />
      <div className="grid grid-cols-3 items-start gap-3">
        {limit("turnLimit", "Turns")}
        {limit("minuteLimit", "Minutes")}
        <TextField
          label="Attempts"
          name="attempts"
          type="number"
          min={1}
          required
          defaultValue={value.attempts}
          onChange={({ target }) => set({ attempts: target.valueAsNumber })}
        />
      </div>
      <TextField
        // Only the browser knows its time zone, so the field is made anew once that is known.
        key={zone}
        label="Due"
        name="dueAt"
        type="datetime-local"
        max="9999-12-31T23:59"
        hint={`Optional. In your time zone${zone ? `, ${zone}` : ""}; each trainee sees it in theirs.`}
        defaultValue={zone && value.dueAt ? wallClock(value.dueAt) : ""}
        onChange={({ target }) => set({ dueAt: target.value ? new Date(target.value) : null })}
      />
      <div>
        <CheckField
          label="Accept late work, and flag it"
          checked={value.acceptsLate}
          onChange={({ target }) => set({ acceptsLate: target.checked })}
        />
        <CheckField
          label="Require a formulation"
          checked={value.needsFormulation}
          onChange={({ target }) => set({ needsFormulation: target.checked })}
        />
      </div>
    </>
  );
}
