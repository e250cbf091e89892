"use client";

import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { type ComponentProps, type ReactNode, use, useId } from "react";
import { FailureContext } from "./form.tsx";

interface FieldProps {
  label: string;
  hint?: ReactNode;
  /** Without it, the field shows the failure of the form around it that names this field. */
  error?: string;
  name?: string;
  className?: string;
}

const CONTROL =
  "min-h-10 w-full rounded-lg border border-edge bg-surface px-3 py-2 placeholder:text-muted disabled:opacity-60 aria-invalid:border-danger sm:text-sm";

function useField({ label, hint, error, name, className }: FieldProps) {
  const id = useId();
  const failure = use(FailureContext);
  const fault =
    error ?? (name && failure?.field === name ? failure.message.replace(`${name}: `, "") : undefined);
  return {
    control: {
      id,
      name,
      className: CONTROL,
      "aria-invalid": Boolean(fault),
      "aria-describedby": `${id}-note`,
    },
    frame: (control: ReactNode) => (
      <div data-field={name} className={clsx("flex min-w-0 flex-col gap-1", className)}>
        <label htmlFor={id} className="font-medium text-sm">
          {label}
        </label>
        {control}
        <div id={`${id}-note`} className="text-xs empty:hidden">
          {hint && <p className="text-muted">{hint}</p>}
          {fault && (
            <p role="alert" className="font-medium text-danger">
              {fault}
            </p>
          )}
        </div>
      </div>
    ),
  };
}

export function TextField({ label, hint, error, className, ...props }: FieldProps & ComponentProps<"input">) {
  const { control, frame } = useField({ label, hint, error, className, name: props.name });
  return frame(<input {...control} {...props} />);
}

export function TextAreaField({
  label,
  hint,
  error,
  className,
  ...props
}: FieldProps & ComponentProps<"textarea">) {
  const { control, frame } = useField({ label, hint, error, className, name: props.name });
  return frame(
    <textarea {...control} className={clsx(CONTROL, "field-sizing-content min-h-20")} {...props} />,
  );
}

export function SelectField({
  label,
  hint,
  error,
  className,
  ...props
}: FieldProps & ComponentProps<"select">) {
  const { control, frame } = useField({ label, hint, error, className, name: props.name });
  return frame(
    <div className="relative">
      <select {...control} className={clsx(CONTROL, "appearance-none truncate pr-9")} {...props} />
      <ChevronDown className="pointer-events-none absolute inset-y-0 right-3 my-auto size-4 text-muted" />
    </div>,
  );
}

export function CheckField({ label, ...props }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label className="flex min-h-8 items-center gap-2.5 text-sm">
      <input type="checkbox" className="size-4 shrink-0" {...props} />
      {label}
    </label>
  );
}
