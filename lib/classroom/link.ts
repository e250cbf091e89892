import { randomBytes } from "node:crypto";
import { z } from "zod";
import { publicUrl } from "../server/address.ts";

/** The secret part of a link. It is hexadecimal, since chat programs cut a final dash or underscore off. */
export const newCode = (): string => randomBytes(16).toString("hex");

export const codeSchema = z.string().max(100);

export const inDays = (days: number): Date => new Date(Date.now() + days * 24 * 3600 * 1000);

/** A link to hand to someone else: at the public address or, without one, the address that the asker is using. */
export function linkTo(path: string, headers: Headers): string {
  const used = `${headers.get("x-forwarded-proto") ?? "http"}://${headers.get("host")}`;
  return (publicUrl()?.origin ?? used) + path;
}
