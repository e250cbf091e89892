import { z } from "zod";

export const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email("Enter an email address."));
export const passwordSchema = z
  .string()
  .min(8, "Use at least 8 characters.")
  .max(128, "Use 128 characters at most.");

export const nameSchema = z.string().trim().min(1, "Enter a name.").max(100, "Use 100 characters at most.");

export const newAccountSchema = z.object({
  name: nameSchema,
  email: emailSchema,
  password: passwordSchema,
});

export type NewAccount = z.infer<typeof newAccountSchema>;
