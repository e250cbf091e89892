import type { Language } from "../../language.ts";

/** A GGUF file on this machine, ready for the runtime to load. */
export interface LocalModel {
  name: string;
  path: string;
  /** Absent when unknown, as for a user's own file. */
  languages?: Language[];
}
