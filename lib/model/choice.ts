import { existsSync, readFileSync } from "node:fs";
import { writeFileSync } from "atomically";
import { z } from "zod";
import { dataPath } from "../paths.ts";
import { isProblem, Problem, parseInput } from "../problem.ts";
import { type Endpoint, endpointSchema, OPENAI_URL } from "./endpoint/endpoint.ts";
import { storedJudge } from "./judge.ts";

const choiceSchema = z.discriminatedUnion("adapter", [
  /** Without a source: the catalogue's default. */
  z.strictObject({ adapter: z.literal("embedded"), source: z.string().optional() }),
  z.strictObject({ adapter: z.literal("endpoint"), endpoint: endpointSchema }),
]);

/** Which model answers. It may hold a key, so a browser gets `viewOf` it instead. */
export type Choice = z.infer<typeof choiceSchema>;

export type EndpointView = Omit<Endpoint, "apiKey"> & { hasKey: boolean };
export type ChoiceView =
  | Extract<Choice, { adapter: "embedded" }>
  | { adapter: "endpoint"; endpoint: EndpointView };

const VARIABLES = { apiKey: "OPENAI_API_KEY", baseUrl: "OPENAI_BASE_URL", model: "PRACTICUM_MODEL" };

// A file, not a table, so that the command line and the library follow Settings without opening the database.
const choiceFile = () => dataPath("model.json");
const variable = (name: string) => process.env[name]?.trim() || undefined;

/** The names of the variables that are set. While there are any, they decide and Settings does not. */
export const decidingVariables = (): string[] => Object.values(VARIABLES).filter(variable);

export function readChoice(): Choice {
  const choice = environmentChoice() ?? storedChoice();
  if (choice) return choice;
  throw new Problem(
    "model_not_ready",
    `${choiceFile()} cannot be read. Choose the model again in Settings, or delete that file.`,
  );
}

export function requireSettingsDecide(): void {
  const variables = decidingVariables();
  if (variables.length > 0) {
    throw new Problem("conflict", `The server's environment chooses the model (${variables.join(", ")}).`);
  }
}

export function storeChoice(choice: Choice): void {
  requireSettingsDecide();
  writeFileSync(choiceFile(), `${JSON.stringify(choice, null, 2)}\n`, { mode: 0o600 });
}

export function viewOf(choice: Choice): ChoiceView {
  return choice.adapter === "embedded" ? choice : { adapter: "endpoint", endpoint: keyless(choice.endpoint) };
}

export function keyless({ apiKey, ...endpoint }: Endpoint): EndpointView {
  return { ...endpoint, hasKey: apiKey !== undefined };
}

/** An endpoint from a form, with the stored key if no other was typed and the address is still the same. */
export function withStoredKey(endpoint: Endpoint, purpose: "client" | "judge" = "client"): Endpoint {
  if (endpoint.apiKey) return endpoint;
  const choice = storedChoice();
  const stored =
    purpose === "judge" ? storedJudge() : choice?.adapter === "endpoint" ? choice.endpoint : undefined;
  return stored?.baseUrl === endpoint.baseUrl ? { ...endpoint, apiKey: stored.apiKey } : endpoint;
}

function environmentChoice(): Choice | undefined {
  const apiKey = variable(VARIABLES.apiKey);
  const baseUrl = variable(VARIABLES.baseUrl);
  const model = variable(VARIABLES.model);
  if (!apiKey && !baseUrl) return model ? { adapter: "embedded", source: model } : undefined;
  try {
    return {
      adapter: "endpoint",
      endpoint: parseInput(endpointSchema, { baseUrl: baseUrl ?? OPENAI_URL, apiKey, model }),
    };
  } catch (error) {
    if (!isProblem(error)) throw error;
    const [field = "", name = ""] = Object.entries(VARIABLES).find(([key]) => key === error.field) ?? [];
    throw new Problem("invalid_input", error.message.replace(field, name), name);
  }
}

/** Nothing when the file is damaged. The parser's own message is dropped, because it may quote the key. */
function storedChoice(): Choice | undefined {
  if (!existsSync(choiceFile())) return { adapter: "embedded" };
  try {
    return choiceSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(choiceFile()))));
  } catch {
    return undefined;
  }
}
