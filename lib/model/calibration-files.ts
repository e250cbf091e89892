import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../paths.ts";
import { shared } from "../shared.ts";

/** The text of each fitted calibration in `data/calibration`. */
export function calibrationFiles(): string[] {
  return readdirSync(packagePath("data", "calibration"))
    .filter((file) => file.endsWith(".json"))
    .sort()
    .map((file) => readFileSync(packagePath("data", "calibration", file), "utf8"));
}

/** A fingerprint of the calibrations. Readings compare only where it is the same. */
export const calibrationVersion = (): string =>
  shared("calibration-version", () => createHash("sha256").update(calibrationFiles().join()).digest("hex"));
