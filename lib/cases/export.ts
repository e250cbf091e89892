import { z } from "zod";
import type { Case } from "./case.ts";
import { writeCars } from "./formats/cars.ts";
import { writeMindVoyager } from "./formats/mind-voyager.ts";

export const exportFormatSchema = z.enum(["mindVoyager", "cars"]);
export type ExportFormat = z.infer<typeof exportFormatSchema>;

const WRITERS: Record<ExportFormat, (client: Case) => object> = {
  mindVoyager: writeMindVoyager,
  cars: writeCars,
};

/** The text of a JSON file in an engine's published format. Importing it gives the same cases. */
export function exportCases(cases: Case[], format: ExportFormat): string {
  return `${JSON.stringify(cases.map(WRITERS[format]), null, 2)}\n`;
}

/** A format that can hold these cases, for when none was asked for. */
export function fittingFormat(cases: Case[]): ExportFormat {
  return cases.every((client) => client.resistance) ? "cars" : "mindVoyager";
}
