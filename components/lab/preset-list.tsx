import { clsx } from "clsx";
import { Badge } from "@/components/ui/badge.tsx";
import { ButtonLink } from "@/components/ui/button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import type { EngineChoice } from "@/lib/lab/preset-choices.ts";
import { classesSharing } from "@/lib/lab/presets/store.ts";

export function PresetList({ engine }: { engine: EngineChoice }) {
  const presets = engine.presets.toSorted(
    (a, b) => Number(a.source === "built-in") - Number(b.source === "built-in"),
  );
  return (
    <div className={clsx(CARD, "min-w-0")}>
      <h3 className="eyebrow px-5 pt-4 pb-2">
        {engine.title} ({engine.protocol})
      </h3>
      <ul className="divide-y">
        {presets.map(({ id, label, description, source }) => {
          const query = { engine: engine.name, preset: id };
          const links = [
            ...(source === "own" ? [{ text: "Edit", href: { pathname: `/lab/presets/${id}` } }] : []),
            { text: "Copy", href: { pathname: "/lab/presets/new", query } },
            { text: "Test", href: { pathname: "/lab/experiments/new", query } },
          ];
          return (
            <li key={id} className="px-5 py-3">
              <div className="flex flex-wrap items-center gap-x-2">
                <p className="min-w-0 font-serif text-xl">{label}</p>
                {source !== "own" && <Badge>{source === "shared" ? "From a colleague" : "Built in"}</Badge>}
                {source === "own" &&
                  classesSharing(id).map((each) => (
                    <Badge key={each.id} tone="accent">
                      Shared with {each.name}
                    </Badge>
                  ))}
                <div className="-mr-3 ml-auto flex">
                  {links.map(({ text, href }) => (
                    <ButtonLink
                      key={text}
                      variant="quiet"
                      size="small"
                      href={href}
                      aria-label={`${text} ${label}`}
                    >
                      {text}
                    </ButtonLink>
                  ))}
                </div>
              </div>
              <p className="text-muted text-sm">{description}</p>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
