import { z } from "zod";

/** Ways of talking that can be laid over any case, after Patient-Psi (Wang et al., EMNLP 2024). */
export const styleSchema = z.enum(["plain", "upset", "verbose", "reserved", "tangential", "pleasing"]);
export type Style = z.infer<typeof styleSchema>;
