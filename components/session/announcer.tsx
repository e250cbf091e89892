import { useState } from "react";
import { panelNews } from "@/components/panels/panel.tsx";
import { endingText } from "./ending.tsx";
import { useSession } from "./session-context.tsx";

/** Tells a screen reader of each finished reply and each change in the panel, once, and never word by word. */
export function Announcer() {
  const name = useSession((state) => state.brief.name);
  const last = useSession((state) => state.view.turns.at(-1));
  const news = useSession(({ view }) => view.panel && panelNews(view.panel));
  const ending = useSession((state) => state.view.ending);
  return (
    <div aria-live="polite" className="sr-only">
      <WhenNew
        id={last?.id}
        text={last && `${name}${last.nonverbal ? `, ${last.nonverbal}` : ""}: ${last.utterance}`}
      />
      <WhenNew id={news && `${last?.id} ${news}`} text={news} />
      <WhenNew id={ending} text={ending && endingText(ending, name)} />
    </div>
  );
}

/** What was so when the page opened is not news. */
function WhenNew({ id, text }: { id?: string; text?: string }) {
  const [first] = useState(id);
  return id && id !== first ? <p key={id}>{text}</p> : null;
}
