import { InvalidArgumentError } from "commander";

export function wholeNumber(max = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number${max < Number.MAX_SAFE_INTEGER ? ` up to ${max}` : ""}.`,
    );
  };
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
