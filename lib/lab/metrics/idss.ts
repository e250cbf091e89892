import { mean, sum } from "simple-statistics";
import { z } from "zod";
import { type Diagram, diagramSchema } from "../../cases/case.ts";
import { commonPrompts } from "../../engines/acting.ts";
import type { Story } from "../../engines/engine.ts";
import type { Call } from "../../model/model.ts";
import type { Roles } from "../../model/roles.ts";
import { Problem } from "../../problem.ts";
import { labPrompts } from "../prompts.ts";
import type { Measures, Metric } from "./probe.ts";

const ELEMENTS = diagramSchema.keyof().options;

const PARTS: Record<keyof Diagram, { key: string; title: string }> = {
  relevantHistory: { key: "idss_history", title: "IDSS: history" },
  coreBeliefs: { key: "idss_core_beliefs", title: "IDSS: core beliefs" },
  intermediateBeliefs: { key: "idss_intermediate_beliefs", title: "IDSS: intermediate beliefs" },
  copingStrategies: { key: "idss_coping", title: "IDSS: coping" },
};

const SIMILARITY = {
  quantity: { kind: "mean", min: -1, max: 1 },
  absent: "The plan left it out.",
  assessed: true,
} as const;

export const IDSS_METRICS: Metric[] = [
  { key: "idss", title: "Transcript's likeness to the true beliefs (IDSS)", ...SIMILARITY },
  ...Object.values(PARTS).map((part): Metric => ({ ...part, ...SIMILARITY, rank: "detail" })),
];

/**
 * IDSS, after the MindVoyager paper: a model draws the four internal elements from the transcript alone, and
 * each is compared with the case's own by the cosine of their embeddings.
 */
export async function idss(
  story: Story,
  { reviewer, embedder }: Roles,
  call: Call,
): Promise<Measures["values"]> {
  const { diagram } = story.scene.case;
  // The truth goes first, so that an endpoint without embeddings costs no extraction.
  const truth = await embedder.embed(
    ELEMENTS.map((element) => [diagram[element]].flat().join(" ")),
    call,
  );
  const drawn = await reviewer.answer(extraction(story), call);
  const found = await embedder.embed(
    ELEMENTS.map((element) => drawn[element] ?? ""),
    call,
  );
  const parts = ELEMENTS.map(
    (element, index) => [PARTS[element].key, cosine(truth[index] ?? [], found[index] ?? [])] as const,
  );
  return { idss: mean(parts.map(([, score]) => score)), ...Object.fromEntries(parts) };
}

function extraction({ scene: { lang }, exchanges }: Story) {
  const { system, fields } = labPrompts({ lang }).extraction;
  const { therapist, client } = commonPrompts({ lang });
  const content = exchanges
    .map(({ line, reply }) => `${therapist}: ${line}\n${client}: ${reply.utterance}`)
    .join("\n");
  const shape = ELEMENTS.map(
    (element) => [element, z.string().describe(`${fields[element]}; at most 25 words`)] as const,
  );
  return {
    system,
    messages: [{ role: "user" as const, content }],
    schema: z.object(Object.fromEntries(shape)),
  };
}

function cosine(a: number[], b: number[]): number {
  const dot = (x: number[], y: number[]) => sum(x.map((value, index) => value * (y[index] ?? Number.NaN)));
  const similarity = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  if (Number.isNaN(similarity))
    throw new Problem("model_invalid", "The embedding model gave unusable vectors.");
  return similarity;
}
