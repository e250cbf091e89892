import { randomBytes } from "node:crypto";
import { z } from "zod";

/** The secret part of a link. It is hexadecimal, since chat programs cut a final dash or underscore off. */
export const newCode = (): string => randomBytes(16).toString("hex");

export const codeSchema = z.string().max(100);

export const inDays = (days: number): Date => new Date(Date.now() + days * 24 * 3600 * 1000);
