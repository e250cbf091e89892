import { HARMS, harmIn } from "../engines/reading/levels.ts";
import type { Conversation } from "./conversation.ts";
import { HELP_MESSAGE } from "./help.ts";
import { cautionOn } from "./view.ts";

/** Passes on what Practicum itself has to say, where there is no screen: where to find help, harm, and a guessing model. */
export function onNotices(conversation: Conversation, tell: (message: string) => void): void {
  let cautioned: string | undefined;
  conversation.on("logged", (event) => {
    const reading = event.type === "reading" ? event.reading : undefined;
    const harm = harmIn(reading);
    if (reading?.danger === "endangered") tell(HELP_MESSAGE);
    if (harm) tell(`Practicum, on turn ${event.turn}: ${HARMS[harm].title}. ${HARMS[harm].why}`);
    const caution = cautionOn(conversation.log);
    if (caution && caution !== cautioned) tell(caution);
    cautioned = caution;
  });
}
