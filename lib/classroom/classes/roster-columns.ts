import { folded } from "../../folded.ts";

/** Where a roster keeps each person's address, and the parts of their name in the order in which they are said. */
export interface Columns {
  email: number;
  name: number[];
}

/** Each heading has its patterns, the surest first. An export has many columns that only look alike. */
const HEADINGS = {
  email: [
    /^((student|trainee|participant|school|university|primary) )?e? ?mail( address)?$/,
    /e ?mail|courriel|correo|邮/,
    /mail/,
  ],
  given: [
    /^((student|legal) )?(first|given|fore) ?names?\b|^(first|given)$|prenom|vorname|^nombre$|^名$/,
    /(first|given) ?name/,
  ],
  family: [
    /^((student|legal) )?(last|family|sur) ?names?\b|^(last|family)$|nachname|apellido|^姓$/,
    /(last|family|sur) ?name/,
  ],
  bare: [/^(name|nom)$/],
  full: [
    /^((full|student|trainee|participant|display|legal)('?s)? ?)+name$|^(name|nom|naam)$|^(学生)?姓名$/,
    /^(student|trainee|participant)$/,
    /^(?!user|course|class|group|login).*name|姓名/,
  ],
};

/** The columns under these headings, or undefined if none is for email. With no name among them, `name` is empty. */
export function columnsOf(cells: string[]): Columns | undefined {
  const headings = cells.map((cell) => folded(cell).replace(/[-_\s]+/g, " "));
  const find = (heading: keyof typeof HEADINGS) =>
    HEADINGS[heading]
      .map((pattern) => headings.findIndex((each) => pattern.test(each)))
      .find((at) => at >= 0);
  const email = find("email");
  // A row that only lacks its "@" may say "gmail" too, so a heading has no dot within a word.
  if (email === undefined || /\w\.\w/.test(cells[email] ?? "")) return undefined;
  // Beside "Surname", "Name" means the given name. Beside "Prénom" or "Vorname", it means the family name.
  const layouts = [["given", "family"], ["bare", "family"], ["given", "bare"], ["full"]] as const;
  const name = layouts
    .map((parts) => parts.map(find))
    .find((places) => places.every((at) => at !== undefined));
  return { email, name: name ?? [] };
}
