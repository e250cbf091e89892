import { clsx } from "clsx";
import { CircleHelp, EqualNot, Hourglass } from "lucide-react";
import { CARD } from "@/components/ui/card.tsx";
import { Section } from "@/components/ui/heading.tsx";
import type { Comparison } from "@/lib/lab/metrics/comparison.ts";

const ICONS = { differ: EqualNot, unclear: CircleHelp, "too-few": Hourglass };

export function Comparisons({ title, comparisons }: { title: string; comparisons: Comparison[] }) {
  if (comparisons.length === 0) return null;
  return (
    <Section
      title={title}
      description="A gap is clear when the 95% interval of the difference leaves out zero."
    >
      <ul className="grid gap-4 md:grid-cols-2">
        {comparisons.map(({ verdict, sentence, evidence }) => {
          const Icon = ICONS[verdict];
          return (
            <li key={sentence} className={clsx(CARD, "flex gap-3 p-5")}>
              <Icon
                className={clsx("mt-1 size-5 shrink-0", verdict === "differ" ? "text-accent" : "text-muted")}
              />
              <div className="flex min-w-0 flex-col gap-1.5">
                <p className="font-serif text-xl leading-snug">{sentence}</p>
                {evidence.map((line) => (
                  <p key={line} className="text-muted text-sm">
                    {line}
                  </p>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
