import { clsx } from "clsx";
import { useId } from "react";

export interface CheckOption {
  id: string;
  label: string;
  hint?: string;
}

interface CheckListProps {
  legend: string;
  options: CheckOption[];
  /** In the order in which they were ticked. */
  value: string[];
  onChange(value: string[]): void;
  /** For short options, which fit more to a row. */
  compact?: boolean;
}

export function CheckList({ legend, options, value, onChange, compact }: CheckListProps) {
  const prefix = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium text-sm">{legend}</legend>
      <div className={clsx("grid gap-2", compact ? "grid-cols-2 sm:grid-cols-3" : "sm:grid-cols-2")}>
        {options.map(({ id, label, hint }) => (
          <label
            key={id}
            className="flex min-w-0 cursor-pointer gap-2.5 rounded-xl border px-3 py-2 text-sm has-checked:border-accent has-checked:bg-accent-soft"
          >
            <input
              type="checkbox"
              className="mt-0.5 size-4 shrink-0"
              aria-label={label}
              aria-describedby={prefix + id}
              checked={value.includes(id)}
              onChange={({ target }) =>
                onChange(target.checked ? [...value, id] : value.filter((each) => each !== id))
              }
            />
            <span className="min-w-0">
              <span className="block font-medium">{label}</span>
              <span id={prefix + id} className="block text-muted text-xs leading-relaxed">
                {hint}
              </span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
