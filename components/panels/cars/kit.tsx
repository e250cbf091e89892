import { Card } from "@/components/ui/card.tsx";
import { signed } from "@/components/ui/words.ts";
import type { CarsView } from "@/lib/engines/cars/view.ts";
import type { PanelKit } from "../panel-kit.ts";
import { EmotionPath } from "./emotion-path.tsx";
import { Gauge } from "./gauge.tsx";
import { Inside } from "./inside.tsx";

export const carsKit: PanelKit<CarsView> = {
  Panel({ view, turn }) {
    const moment = view.moments[turn];
    if (!moment) return null;
    return (
      <>
        <Card data-part="gauge">
          <Gauge moment={moment} threshold={view.threshold} started={turn > 0} />
        </Card>
        <Card data-part="path" className="flex flex-col gap-2">
          <h3 className="eyebrow">The path so far</h3>
          <EmotionPath view={view} turn={turn} />
        </Card>
      </>
    );
  },

  Inside,

  Summary({ view, turn }) {
    const { emotion = 0, change = 0 } = view.moments[turn] ?? {};
    return (
      <>
        <span className="whitespace-nowrap tabular-nums">
          Emotion <span className="font-semibold">{emotion}</span>{" "}
          {turn > 0 && <span className={change < 0 ? "text-danger" : "text-accent"}>({signed(change)})</span>}
        </span>
        <span aria-hidden className="relative h-2 flex-1 rounded-full bg-line">
          <span
            className="block h-full rounded-full bg-accent motion-safe:transition-[width] motion-safe:duration-700"
            style={{ width: `${emotion}%` }}
          />
          <span className="absolute -inset-y-1 w-0.5 bg-danger" style={{ left: `${view.threshold}%` }} />
        </span>
      </>
    );
  },

  news({ moments }) {
    const moment = moments.at(-1);
    if (!moment || moments.length === 1) return [];
    return [`Emotion ${moment.change === 0 ? "unchanged" : signed(moment.change)}, now ${moment.emotion}.`];
  },

  tour: [
    {
      part: "gauge",
      title: "The gauge is how the client feels",
      text: "Each of your lines moves it by up to 20, according to how it lands for this person. At the mark, they walk out.",
    },
    {
      part: "path",
      title: "A drop can be repaired",
      text: "Every client has sore spots that you cannot see. When the line falls, think about what you just said, own it, and slow down.",
    },
  ],
};
