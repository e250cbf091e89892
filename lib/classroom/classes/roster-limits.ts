/** The browser needs these too, so this file imports nothing. */
export const MAX_ROSTER_BYTES = 2 ** 20;
export const MAX_ROSTER_ROWS = 2000;
