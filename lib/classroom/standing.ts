/** How far a piece of work has got. The browser needs these too, so this file imports nothing. */
export const STANDING_WORDS = {
  running: "In progress",
  formulating: "Formulation to come",
  handedIn: "Handed in",
  released: "Released",
};

export type Standing = keyof typeof STANDING_WORDS;
