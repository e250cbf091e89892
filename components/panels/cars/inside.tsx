import { clsx } from "clsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Card } from "@/components/ui/card.tsx";
import type { CarsView } from "@/lib/engines/cars/view.ts";
import type { PanelProps } from "../panel-kit.ts";
import { ChangeBadge } from "./change-badge.tsx";

export function Inside({ view: { moments, answers }, turn }: PanelProps<CarsView>) {
  const moment = moments[turn];
  if (!moment?.appraisal || !answers) return null;
  const { emotion, change, left, appraisal } = moment;
  const touchedAt = (trigger: string) =>
    moments.flatMap((each, index) => (each.appraisal?.trigger === trigger ? index : []));
  return (
    <>
      <Card className="flex flex-col gap-4">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <p className="text-muted text-sm">
            Emotion <span className="ml-1 font-serif text-4xl text-ink">{emotion}</span>
          </p>
          <ChangeBadge change={change} />
          {left && <Badge tone="danger">Walked out</Badge>}
        </div>
        <div>
          <h3 className="eyebrow">Thought, not said</h3>
          {appraisal.thought ? (
            <p className="font-serif text-2xl italic leading-snug">{appraisal.thought}</p>
          ) : (
            <Unwritten />
          )}
        </div>
        <div className="grid gap-4 text-sm min-[26rem]:grid-cols-2">
          <div>
            <h3 className="eyebrow">Intention</h3>
            {appraisal.intention ? <p>{appraisal.intention}</p> : <Unwritten />}
          </div>
          <div>
            <h3 className="eyebrow">Your approach</h3>
            <p>{appraisal.strategy === "conflicts" ? "Went against the grain" : "Met no resistance"}</p>
          </div>
        </div>
      </Card>
      <Card className="flex flex-col gap-2 text-sm">
        <h3 className="eyebrow">Triggers</h3>
        <ul className="-mx-2.5">
          {answers.theme.resistanceTriggers.map((trigger) => {
            const turns = touchedAt(trigger);
            const now = turns.includes(turn);
            return (
              <li
                key={trigger}
                className={clsx("rounded-lg px-2.5 py-1.5", now && "bg-danger-soft text-danger")}
              >
                {trigger}
                <span className={clsx("block text-xs", now ? "font-semibold" : "text-muted")}>
                  {now
                    ? "Touched on this turn"
                    : turns.length > 0
                      ? `Touched at turn ${turns.join(", ")}`
                      : "Never touched"}
                </span>
              </li>
            );
          })}
        </ul>
      </Card>
      <Card className="flex flex-col gap-4 text-sm">
        <Facts title="What lay behind the session" texts={[answers.theme.background]} />
        <Facts title="Opens up to a therapist who" texts={answers.preferences.positive} />
        <Facts title="Closes to a therapist who" texts={answers.preferences.negative} />
      </Card>
    </>
  );
}

const Unwritten = () => <p className="text-muted text-sm">The model failed to write this.</p>;

function Facts({ title, texts }: { title: string; texts: string[] }) {
  if (texts.length === 0) return null;
  return (
    <div>
      <h3 className="eyebrow mb-0.5">{title}</h3>
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
