import { z } from "zod";

export const idSchema = z.string().max(64);
