export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const signed = (value: number): string => (value > 0 ? `+${value}` : String(value).replace("-", "−"));
