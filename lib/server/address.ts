import { Problem } from "../problem.ts";

/** The address at which other people reach this server, when the owner has given one. */
export function publicUrl(): URL | undefined {
  const value = process.env.PRACTICUM_URL;
  if (!value) return undefined;
  const url = URL.parse(value);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new Problem(
    "invalid_input",
    "PRACTICUM_URL: Give a full address, such as https://practicum.example.edu.",
  );
}
