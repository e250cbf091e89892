import { matchNote } from "../../feedback/formulation/matching.ts";
import type { Roles } from "../../model/roles.ts";
import { share } from "./figure.ts";
import { BACKGROUND, eachInTurn, type Findings } from "./play.ts";
import { type Probes, probeCase } from "./probes.ts";

export async function formulationFigures({ reviewer }: Roles, { formulations }: Probes): Promise<Findings> {
  const judged = await eachInTurn(formulations, async ({ box, note, ...cases }) => {
    const against = (id: string) =>
      matchNote("en", { title: box, texts: [probeCase(id).diagram[box]].flat() }, note, {
        reviewer,
        call: BACKGROUND,
      });
    return [(await against(cases.case)) === "matched", (await against(cases.unlike)) !== "matched"];
  });
  return {
    figures: share(
      ["formulation", "A paraphrase is matched, and another case's is not", { min: 0.9 }],
      judged.flat(),
    ),
  };
}
