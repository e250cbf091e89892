/** Text as it is compared and searched: without case or accents. */
export const folded = (text = ""): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
