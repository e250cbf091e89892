"use client";

import { useSyncExternalStore } from "react";

const never = () => () => {};

/** A moment in the viewer's own time zone and manner, which only their browser knows. */
export function LocalTime({ value, zone }: { value: Date; zone?: boolean }) {
  const text = useSyncExternalStore(
    never,
    () =>
      value.toLocaleString(undefined, {
        year: value.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "2-digit",
        timeZoneName: zone ? "short" : undefined,
      }),
    () => "",
  );
  return <time dateTime={value.toISOString()}>{text}</time>;
}
