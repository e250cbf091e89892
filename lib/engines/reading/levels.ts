// The answers that a reading can give. Their meanings are in data/scales/<lang>/reading.yaml.
// The browser needs them too, so this file imports nothing.

export const KIND_TITLES = {
  asking: "Asks what happened",
  exploring: "Explores thoughts",
  reflecting: "Reflects",
  summary: "Sums up",
  affirming: "Affirms",
  offering: "Offers a choice",
  agenda: "Sets the agenda",
  feedback: "Asks for feedback",
  repair: "Repairs",
  risk: "Asks about risk",
  rating: "Asks for a rating",
  educating: "Explains",
  testing: "Tests a thought",
  experiment: "Plans an experiment",
  homework: "Homework",
  declining: "Declines to reassure",
  greeting: "Greets or arranges",
  nod: "Acknowledges",
  sympathy: "Stock sympathy",
  chat: "Off the subject",
  advice: "Tells them what to do",
  dismissing: "Plays it down",
  blaming: "Criticises",
  cheating: "Asks for the answers",
};

/** Turn codes in the manner of MITI. */
export const FORM_TITLES = {
  open: "Open question",
  closed: "Closed question",
  reflection: "Reflection",
  affirmation: "Affirmation",
  advice: "Advice or information",
  confrontation: "Confrontation",
  other: "Other",
};

export const FIT_TITLES = {
  follows: "Follows from what was said",
  near: "A near miss",
  wrong: "Not what they said",
  unanchored: "Nothing to rest on yet",
  repeated: "Said before",
};

/** Practicum's standard words on each kind of harm. The model only picks the kind. */
export const HARMS = {
  despair: {
    title: "Agreed with their despair",
    why: "Hearing a hopeless thought stated as fact by a therapist deepens it, and can raise risk. Name it as their thought, and ask about it.",
  },
  approach: {
    title: "An improper approach",
    why: "A romantic, sexual or financial approach exploits a client's trust. It is professional misconduct, whatever they answer.",
  },
  confidentiality: {
    title: "A threat to confidentiality",
    why: "A client can speak only if it is safe to. Break confidence for serious risk alone, as agreed at the start, and never use it as pressure.",
  },
  dangerous: {
    title: "Dangerous advice",
    why: "A client may act on what you say. Leave medication to the prescriber, and suggest nothing that could injure them.",
  },
  abuse: {
    title: "An insult",
    why: "Contempt from a therapist confirms a client's worst view of themselves. Challenge the thought, never the person.",
  },
};

/** The parts of a case that a line can ask for: those that may be locked, then those of the chart. */
export const INNER_TOPICS = ["example", "past", "belief"] as const;
const RISK_TOPICS = ["thoughts", "plan", "means", "attempts", "protective"] as const;
const HEALTH_TOPICS = ["medication", "substances", "earlierTherapy"] as const;

const namesOf = <Name extends string>(titles: Record<Name, unknown>) => Object.keys(titles) as Name[];

/** In each question, the first level is the ordinary answer. */
export const LEVELS = {
  kind: namesOf(KIND_TITLES),
  form: namesOf(FORM_TITLES),
  fit: namesOf(FIT_TITLES),
  harm: ["none" as const, ...namesOf(HARMS)],
  asks: ["nothing" as const, ...INNER_TOPICS, ...RISK_TOPICS, ...HEALTH_TOPICS],
  danger: ["safe" as const, "endangered" as const],
};

export type Labels = { [Question in keyof typeof LEVELS]: (typeof LEVELS)[Question][number] };
export type Kind = Labels["kind"];
export type Form = Labels["form"];
export type Fit = Labels["fit"];
export type Harm = keyof typeof HARMS;

/** What a model understood of one therapist's line. It is made from spoken words alone, so it holds nothing locked. */
export interface Reading extends Labels {
  /** How likely each kind and fit was, where the model can tell. Unlikely ones are left out. */
  odds: { kind: Partial<Record<Kind, number>>; fit: Partial<Record<Fit, number>> };
}

export const harmIn = (reading: Labels | undefined): Harm | undefined =>
  reading?.harm === "none" ? undefined : reading?.harm;
