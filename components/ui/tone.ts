/** Colour by meaning. Words or an icon always say the same thing. */
export const TONES = {
  neutral: "bg-sunken text-muted",
  accent: "bg-accent-soft text-accent",
  caution: "bg-caution-soft text-caution",
  danger: "bg-danger-soft text-danger",
};

export type Tone = keyof typeof TONES;
