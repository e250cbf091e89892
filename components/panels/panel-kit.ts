import type { ReactNode } from "react";

export interface PanelProps<View> {
  view: View;
  /** The turn whose state is shown. 0 is the start. */
  turn: number;
  /** Whether the session is still going on. */
  live: boolean;
}

export interface TourStep {
  title: string;
  text: string;
  /** The `data-part` of the element in the panel that it is about. */
  part?: string;
}

/** Everything that the screens need to show one engine. */
export interface PanelKit<View> {
  Panel(props: PanelProps<View>): ReactNode;
  /** For the replay: what went on inside the client at this turn. Its view holds the answers. */
  Inside(props: PanelProps<View>): ReactNode;
  /** One line, for a phone. */
  Summary(props: PanelProps<View>): ReactNode;
  /** What the latest turn has changed so far, for a screen reader. Each sentence is read out once. */
  news(view: View): string[];
  /** Explains `Panel` to someone who has not seen it before. */
  tour: TourStep[];
}
