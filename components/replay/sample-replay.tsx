"use client";

import type { ReplayData } from "@/lib/feedback/replay.ts";
import { Replay } from "./replay.tsx";
import { usePlace } from "./use-place.ts";

const NO_TABS: never[] = [];

export function SampleReplay({ replay }: { replay: ReplayData }) {
  return <Replay replay={replay} place={usePlace(replay.turns.length, NO_TABS)} />;
}
