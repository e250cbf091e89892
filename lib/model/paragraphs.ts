export const paragraphs = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join("\n\n");
