import { clsx } from "clsx";

/** A rating drawn as a row of marks. The figure is always written beside it. */
export function Pips({ value, max, muted }: { value: number; max: number; muted?: boolean }) {
  const steps = Array.from({ length: max }, (_, index) => index + 1);
  return (
    <span aria-hidden className="flex gap-0.5">
      {steps.map((step) => (
        <span
          key={step}
          className={clsx(
            "h-2 w-3.5 rounded-full",
            step > value ? "bg-line" : muted ? "bg-edge" : "bg-accent",
          )}
        />
      ))}
    </span>
  );
}
