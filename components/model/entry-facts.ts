import type { CatalogueEntry } from "@/lib/model/local/catalogue.ts";

const languageName = new Intl.DisplayNames("en", { type: "language" });

export function entryFacts({ download_gb, licence, languages }: CatalogueEntry): string {
  const spoken = languages.map((language) => languageName.of(language)).join(" and ");
  return `${download_gb} GB download · ${licence} licence · ${spoken}`;
}
