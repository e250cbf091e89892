import { clsx } from "clsx";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./tone.ts";

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A message in place. One in the danger tone is read out when it appears. */
export function Notice({ tone = "neutral", action, className, children }: NoticeProps) {
  return (
    <div
      className={clsx(
        "flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-xl px-4 py-3 text-sm",
        TONES[tone],
        className,
      )}
    >
      <div role={tone === "danger" ? "alert" : undefined} className="min-w-0 flex-1 basis-56">
        {children}
      </div>
      {action && <div className="flex gap-2 text-ink">{action}</div>}
    </div>
  );
}
