import { z } from "zod";
import { dataFiles } from "../../data-file.ts";

const linesByKind = dataFiles(z.record(z.string(), z.array(z.string())));
export const calibrationLines = () => linesByKind("calibration/moves.yaml");
