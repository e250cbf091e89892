import { z } from "zod";
import { languageSchema } from "../../language.ts";
import { type Case, caseSchema, type Diagram, diagramSchema } from "../case.ts";

const { relevantHistory, coreBeliefs, intermediateBeliefs, copingStrategies } = diagramSchema.shape;

/** The diagram as both MindVoyager and CARS files spell it. */
export const fileDiagramSchema = z.object({
  relevant_history: relevantHistory,
  core_beliefs: coreBeliefs,
  intermediate_beliefs: intermediateBeliefs,
  coping_strategies: copingStrategies,
});

type FileDiagram = z.infer<typeof fileDiagramSchema>;

/** Without its default, so that a file that does not say can have its language detected. */
export const statedLanguage = languageSchema.optional();

/** The `practicum` field of an exported file carries what its format has no place for. */
export const extrasSchema = caseSchema.pick({ card: true, voice: true, chart: true });

export function readDiagram(diagram: FileDiagram): Diagram {
  return {
    relevantHistory: diagram.relevant_history,
    coreBeliefs: diagram.core_beliefs,
    intermediateBeliefs: diagram.intermediate_beliefs,
    copingStrategies: diagram.coping_strategies,
  };
}

export function writeDiagram({ diagram }: Case): FileDiagram {
  return {
    relevant_history: diagram.relevantHistory,
    core_beliefs: diagram.coreBeliefs,
    intermediate_beliefs: diagram.intermediateBeliefs,
    coping_strategies: diagram.copingStrategies,
  };
}
