export type Stage = "waiting" | "downloading" | "checking" | "converting";

export const STAGE_NAMES: Record<Stage, string> = {
  waiting: "Waiting for another download of",
  downloading: "Downloading",
  checking: "Checking",
  converting: "Converting",
};

export interface Step {
  stage: Stage;
  /** From 0 to 1, within the stage. */
  fraction: number;
  /** The size of the whole download, while it runs. */
  totalBytes?: number;
}

/** How far a model is from ready. */
export interface ModelProgress extends Step {
  name: string;
  /** What the hub refused, and what was taken instead. */
  notices: string[];
}

/** How a long job reports and is stopped. Aborting rejects it with the problem `stopped`. */
export interface Watch<Progress> {
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
}
