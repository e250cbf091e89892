import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import Mustache from "mustache";
import type { z } from "zod";
import { dataFiles } from "../data-file.ts";
import type { Language } from "../language.ts";
import { calibrationVersion } from "../model/calibration-files.ts";
import { scaleSchema } from "../model/scale.ts";
import { packagePath } from "../paths.ts";
import { shared } from "../shared.ts";

/** A reader for `data/prompts/<lang>/<name>.yaml`, with a session's own texts laid over it. */
export function promptFile<Schema extends z.ZodObject>(name: string, schema: Schema) {
  const read = dataFiles(schema);
  return (scene: { lang: Language; prompts?: Record<string, unknown> }): z.output<Schema> => ({
    ...read(`prompts/${scene.lang}/${name}.yaml`),
    ...scene.prompts,
  });
}

const scales = dataFiles(scaleSchema);
export const scaleFile = (lang: Language, name: string) => scales(`scales/${lang}/${name}.yaml`);

/** Fills a Mustache template. Values go in as they are: a prompt is not HTML. */
export function fill(template: string, values: object): string {
  return Mustache.render(template, values, {}, { escape: String }).trim();
}

/** A fingerprint of every prompt, scale and calibration for a language. Results compare only where it is the same. */
export function promptVersion(lang: Language): string {
  return shared(`prompt-version.${lang}`, () => {
    const hash = createHash("sha256").update(readFileSync(packagePath("data", "scales", "worth.yaml")));
    hash.update(calibrationVersion());
    for (const kind of ["prompts", "scales"]) {
      for (const file of readdirSync(packagePath("data", kind, lang)).sort()) {
        hash.update(readFileSync(packagePath("data", kind, lang, file)));
      }
    }
    return hash.digest("hex").slice(0, 12);
  });
}
