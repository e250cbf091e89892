import { existsSync } from "node:fs";
import { z } from "zod";
import { dataFiles } from "../data-file.ts";
import { ENGINE_NAMES, type EngineName } from "../engines/registry.ts";
import type { Roles } from "../model/roles.ts";
import { packagePath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { Conversation } from "./conversation.ts";
import type { SessionEvent } from "./events.ts";
import type { Setup } from "./setup.ts";
import { takeTurn } from "./turn.ts";

/** Inside `data/`. */
export const recordingPath = (engine: EngineName): string => `samples/recordings/${engine}.yaml`;

/** A session kept outside the database. Like a stored one, it is its setup and its events. */
export interface Recording {
  model: string;
  setup: Setup;
  events: SessionEvent[];
}

/** Plays these lines, or as many as the client stays for. Any failed call fails the whole recording. */
export async function record(setup: Setup, lines: string[], roles: Roles): Promise<Recording> {
  const events: SessionEvent[] = [];
  const conversation = new Conversation({
    setup,
    roles: async () => roles,
    store: (event) => events.push(event),
  });
  for (const line of lines) {
    if (conversation.log.ending) break;
    await takeTurn(conversation, line);
    await conversation.idle();
  }
  conversation.end("finished");
  const failure = events.find((event) => "failure" in event)?.failure;
  if (failure) throw new Problem(failure.code, failure.message);
  return { model: roles.speaker.info.name, setup, events };
}

const readRecording = dataFiles(z.custom<Recording>());

/** The sample sessions that ship with Practicum. An engine has one or none. */
export function sampleRecordings(): Recording[] {
  return ENGINE_NAMES.map(recordingPath)
    .filter((path) => existsSync(packagePath("data", path)))
    .map(readRecording);
}
