import { clsx } from "clsx";
import type { ComponentProps } from "react";

export const CARD = "rounded-2xl border bg-surface";

export function Card({ className, ...props }: ComponentProps<"div">) {
  return <div className={clsx(CARD, "p-5", className)} {...props} />;
}
