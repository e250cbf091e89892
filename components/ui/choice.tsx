import { type ReactNode, useId } from "react";

interface ChoiceProps<Value extends string> {
  legend: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
  /** What the chosen option means. */
  hint?: ReactNode;
}

/** A few options side by side: radio buttons that look like one control. */
export function Choice<Value extends string>({ legend, options, value, onChange, hint }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset aria-describedby={`${name}-hint`} className="min-w-0">
      <legend className="mb-1 font-medium text-sm">{legend}</legend>
      <div className="flex flex-wrap gap-1 rounded-xl bg-sunken p-1">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex min-h-8 flex-auto items-center justify-center rounded-lg px-2.5 text-center font-medium text-muted text-sm outline-accent has-checked:bg-surface has-checked:text-accent has-checked:ring-1 has-checked:ring-accent has-focus-visible:outline-2 has-focus-visible:outline-offset-2"
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {option.label}
          </label>
        ))}
      </div>
      <p id={`${name}-hint`} className="mt-1.5 text-muted text-xs leading-relaxed empty:hidden">
        {hint}
      </p>
    </fieldset>
  );
}
