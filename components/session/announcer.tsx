import { useState } from "react";
import { panelNews } from "@/components/panels/panel.tsx";
import { useSession } from "./session-context.tsx";

/** Tells a screen reader of each finished reply and each change in the panel, once, and never word by word. */
export function Announcer() {
  const { name, lang } = useSession((state) => state.brief);
  const last = useSession((state) => state.view.turns.at(-1));
  const panel = useSession((state) => state.view.panel);
  const reply = last && `${name}${last.nonverbal ? `, ${last.nonverbal}` : ""}: ${last.utterance}`;
  const news = (reply ? [reply, ...(panel ? panelNews(panel) : [])] : []).map((text) => ({
    id: `${last?.id} ${text}`,
    text,
  }));
  // What was so when the page opened is not news.
  const [known] = useState(() => news.map(({ id }) => id));
  return (
    <div aria-live="polite" className="sr-only">
      {news
        .filter(({ id }) => !known.includes(id))
        .map(({ id, text }) => (
          <p key={id} lang={text === reply ? lang : undefined}>
            {text}
          </p>
        ))}
    </div>
  );
}
