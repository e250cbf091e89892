import { currentModel } from "../model/current.ts";
import { moveScale } from "./moves.ts";

/** Has the embedded model read the examples that every English session needs, while a trainee still chooses a client. */
export async function warmUp(): Promise<void> {
  // Whatever is wrong with the model is told by the page, or by the first reply.
  const model = await currentModel().catch(() => undefined);
  model?.readAhead({ scale: moveScale("en", "question"), subject: "" });
}
