import { useEffect, useEffectEvent } from "react";
import type { ReplayData } from "@/lib/feedback/replay.ts";
import type { Place } from "./use-place.ts";

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

/** Left and right move between turns, and with Shift between key moments, wherever nobody is typing. */
export function useTurnKeys({ turns, keyMoments }: ReplayData, { turn, show }: Place, active: boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const step = STEPS.get(event.key);
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
    if (!step || typing || event.altKey || event.ctrlKey || event.metaKey) return;
    const stops = event.shiftKey
      ? keyMoments.map((moment) => moment.turn)
      : turns.map(({ number }) => number);
    const next = step > 0 ? stops.find((stop) => stop > turn) : stops.findLast((stop) => stop < turn);
    event.preventDefault();
    if (next) show(next);
  });

  useEffect(() => {
    if (!active) return;
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, [active]);
}
