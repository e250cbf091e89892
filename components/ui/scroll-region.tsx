import { clsx } from "clsx";
import type { ComponentProps } from "react";

interface ScrollRegionProps extends ComponentProps<"section"> {
  label: string;
  as?: "section" | "aside";
}

/** A part of the page that scrolls by itself, and so must be reachable by keyboard. */
export function ScrollRegion({ label, as: Region = "section", className, ...props }: ScrollRegionProps) {
  return (
    <Region
      aria-label={label}
      tabIndex={0}
      className={clsx("overflow-auto -outline-offset-2", className)}
      {...props}
    />
  );
}
