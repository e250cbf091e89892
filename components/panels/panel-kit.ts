import type { ReactNode } from "react";

export interface PanelProps<View> {
  view: View;
  /** The turn whose state is shown. 0 is the start. */
  turn: number;
  /** Whether the session is still going on. */
  live: boolean;
}

/** Everything that the screens need to show one engine. */
export interface PanelKit<View> {
  Panel(props: PanelProps<View>): ReactNode;
  /** For the replay: what went on inside the client at this turn. Its view holds the answers. */
  Inside(props: PanelProps<View>): ReactNode;
  /** One line, for a phone. */
  Summary(props: PanelProps<View>): ReactNode;
  /** What the latest turn changed, in a sentence for a screen reader. */
  news(view: View): string | undefined;
}
