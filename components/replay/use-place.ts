import { useEffect, useState } from "react";
import { flushSync } from "react-dom";

export interface Place {
  /** The turn that the replay stands at. */
  turn: number;
  /** Opens the replay at a turn, and brings it into view. */
  show(turn: number): void;
  /** Moves the replay to a turn that is in view already. */
  select(turn: number): void;
}

/** The turn of a replay, or the tab beside it, that is open. The address keeps it, as `#turn-3` or `#rubric`. */
export function usePlace<Tab extends string>(turns: number, tabs: readonly Tab[]) {
  const [place, setPlace] = useState<{ tab: Tab | "replay"; turn: number }>({
    tab: "replay",
    turn: Math.min(1, turns),
  });

  useEffect(() => {
    function follow() {
      const name = window.location.hash.slice(1);
      const turn = Number(/^turn-(\d+)$/.exec(name)?.[1]);
      if (turn >= 1 && turn <= turns) setPlace({ tab: "replay", turn });
      else setPlace((now) => ({ ...now, tab: tabs.find((tab) => tab === name) ?? now.tab }));
    }
    follow();
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, [turns, tabs]);

  function select(turn: number) {
    setPlace({ tab: "replay", turn });
    window.history.replaceState(null, "", `#turn-${turn}`);
  }

  return {
    ...place,
    select,
    show(turn: number) {
      const fromElsewhere = place.tab !== "replay";
      flushSync(() => select(turn));
      const item = document.getElementById(`turn-${turn}`);
      item?.scrollIntoView({ block: "nearest" });
      // What had the focus is hidden now.
      if (fromElsewhere) item?.querySelector("button")?.focus({ preventScroll: true });
    },
    open(tab: Tab) {
      setPlace({ ...place, tab });
      window.history.replaceState(null, "", `#${tab}`);
    },
  };
}
