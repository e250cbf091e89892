import type { Conversation } from "./conversation.ts";
import { HELP_MESSAGE } from "./help.ts";
import { cautionOn } from "./view.ts";

/** Passes on what Practicum itself has to say, where there is no screen: where to find help, and that a model is guessing. */
export function onNotices(conversation: Conversation, tell: (message: string) => void): void {
  let cautioned: string | undefined;
  conversation.on("logged", (event) => {
    if (event.type === "danger" && event.raised) tell(HELP_MESSAGE);
    const caution = cautionOn(conversation.log);
    if (caution && caution !== cautioned) tell(caution);
    cautioned = caution;
  });
}
