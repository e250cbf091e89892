export interface Figure {
  name: string;
  value: number;
  unit: "s" | "ms" | "kB" | "MB" | "tokens" | "x" | "";
  /** The most that the value may be. Without it, the figure is only reported. */
  target?: number;
}

export interface BenchOptions {
  /** An OpenAI-compatible address to use in place of the project's own paced fake. */
  endpoint?: string;
  /** A file of therapist lines. */
  script?: string;
  /** Case files. Each engine plays the first that it can. */
  case?: string[];
}

/** What a file in `rows/` exports as `row`. Its file name is its name on the command line. */
export interface Row {
  title: string;
  /** Why the row runs only when it is named, such as "takes ten minutes". */
  onRequest?: string;
  measure(options: BenchOptions): Promise<Figure[]>;
}
