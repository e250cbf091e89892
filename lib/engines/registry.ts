import { z } from "zod";
import type { Case } from "../cases/case.ts";
import { cars } from "./cars/engine.ts";
import type { Engine } from "./engine.ts";
import { mindVoyager } from "./mind-voyager/engine.ts";

const ENGINES = { mindVoyager, cars };

export type EngineName = keyof typeof ENGINES;
export type EngineView = ReturnType<(typeof ENGINES)[EngineName]["view"]>;

export const ENGINE_NAMES = Object.keys(ENGINES) as [EngineName, ...EngineName[]];
export const engineNameSchema = z.enum(ENGINE_NAMES);

/** Outside its folder, an engine's settings and state are opaque: they are only handed back to it. */
export function engineOf(name: EngineName): Engine<unknown, unknown, unknown, EngineView> {
  return ENGINES[name];
}

export function enginesFor(client: Case): EngineName[] {
  return ENGINE_NAMES.filter((name) => engineOf(name).canPlay(client));
}
