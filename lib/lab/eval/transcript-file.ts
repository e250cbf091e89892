import { z } from "zod";
import { Problem } from "../../problem.ts";
import { readTextFile } from "../../text-file.ts";

const MAX_BYTES = 50 * 2 ** 20;

const label = z.string().trim().toLowerCase();
const turnSchema = z.object({ role: label, content: z.string(), behaviour: label.nullish() });
const transcriptSchema = z.object({ quality: label.nullish(), turns: z.array(turnSchema) });

export type LabelledTranscript = z.infer<typeof transcriptSchema>;

/** JSON Lines, one session to a line. */
export function parseTranscripts(text: string): LabelledTranscript[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      return transcriptSchema.parse(JSON.parse(line));
    } catch (error) {
      const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
      const fault = issue
        ? `${z.core.toDotPath(issue.path)}: ${issue.message}`
        : "It is not one whole JSON object.";
      throw new Problem("invalid_input", `transcripts, line ${index + 1}: ${fault}`, "transcripts");
    }
  });
}

export const readTranscripts = (path: string) => parseTranscripts(readTextFile(path, MAX_BYTES));
