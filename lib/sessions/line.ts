/** The limits on what a therapist sends. The browser needs them too, so this file imports nothing. */
export const MAX_LINE_LENGTH = 4000;
export const MAX_TURNS = 500;

/** The name under which a line that could not be read is listed, and tried again, among the critics' checks. */
export const READING_CHECK = "reading";

/** Why this text cannot be sent, if it cannot. */
export function faultInLine(text: string): string | undefined {
  const { length } = text.trim();
  if (length === 0) return "The message is empty.";
  if (length <= MAX_LINE_LENGTH) return undefined;
  return `The message has ${length.toLocaleString("en")} characters, and the limit is ${MAX_LINE_LENGTH.toLocaleString("en")}.`;
}
