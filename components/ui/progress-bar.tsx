/** Without a value, it shows that something is under way whose length is not known. */
export function ProgressBar({ label, value, max = 1 }: { label: string; value?: number; max?: number }) {
  return (
    <progress
      aria-label={label}
      value={value}
      max={max}
      className="block h-2 w-full appearance-none overflow-hidden rounded-full bg-sunken indeterminate:bg-[repeating-linear-gradient(-45deg,var(--color-edge)_0_4px,transparent_4px_10px)] motion-safe:indeterminate:animate-pulse [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-transparent [&::-webkit-progress-value]:bg-accent"
    />
  );
}
