import { shared } from "../../shared.ts";
import { CallQueue } from "./call-queue.ts";

/** Enough for an experiment at full width. It narrows by itself while trainees are at work. */
export const BACKGROUND_CALLS = 24;

/** Background calls take turns, so that a batch of them leaves room at the provider for people who wait. */
export const backgroundQueue = () => shared("endpoint-queue", () => new CallQueue(BACKGROUND_CALLS));
