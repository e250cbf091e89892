import { currentRoles } from "../model/current.ts";
import { readingRequest } from "./reading/reading.ts";

/** Has the embedded model read the examples that every English session needs, while a trainee still chooses a client. */
export async function warmUp(): Promise<void> {
  // Whatever is wrong with the model is told by the page, or by the first reply.
  const roles = await currentRoles().catch(() => undefined);
  roles?.rater.readAhead(readingRequest({ lang: "en", dialogue: [], line: "" }));
}
