import { clsx } from "clsx";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./tone.ts";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className={clsx(
        "inline-flex items-center gap-1 rounded-full px-2.5 py-0.5 font-medium font-sans text-xs tracking-normal align-middle [&>svg]:size-3",
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
