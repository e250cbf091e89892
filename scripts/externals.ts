import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { filesIn } from "./files.ts";

const LINKS = ".next/node_modules";

/**
 * Next.js loads each native package through a link named `<package>-<hash>`, and `npm pack` drops links.
 * With the plain names put back, the build runs wherever it is installed.
 */
export function unhashExternals(): void {
  const names = readdirSync(LINKS);
  for (const file of filesIn(".next/server").filter((path) => path.endsWith(".js"))) {
    const source = readFileSync(file, "utf8");
    const plain = names.reduce(
      (text, name) => text.replaceAll(name, name.replace(/-[0-9a-f]{16}$/, "")),
      source,
    );
    if (plain !== source) writeFileSync(file, plain);
  }
  rmSync(LINKS, { recursive: true });
}
