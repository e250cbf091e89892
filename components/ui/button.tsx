import { clsx } from "clsx";
import type { ComponentProps } from "react";
import { Link } from "./link.tsx";

const VARIANTS = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  secondary: "border border-edge/60 bg-surface hover:bg-sunken",
  quiet: "text-muted hover:bg-sunken hover:text-ink",
  danger: "border border-danger/50 text-danger hover:bg-danger-soft",
};

const SIZES = { small: "min-h-8 px-3 text-sm", regular: "min-h-10 px-4 text-sm", icon: "size-10" };

export interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** A button's look, for an element that cannot be a `Button`. */
export function buttonClass({ variant = "primary", size = "regular", className }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-2 rounded-lg font-medium disabled:opacity-50 aria-disabled:cursor-progress aria-disabled:opacity-70 motion-safe:aria-disabled:animate-pulse [&>svg]:size-4",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

interface ButtonProps extends ComponentProps<"button">, Look {
  /** Its work is under way. It takes no click meanwhile but, unlike a disabled button, keeps the focus. */
  busy?: boolean;
}

export function Button({ variant, size, className, busy, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={buttonClass({ variant, size, className })}
      {...props}
    />
  );
}

export function ButtonLink({ variant, size, className, ...props }: ComponentProps<typeof Link> & Look) {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}
