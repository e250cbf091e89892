import { clsx } from "clsx";
import { ArrowRight, Info, Languages } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Avatar } from "@/components/ui/avatar.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { PracticeCase } from "@/lib/classroom/practice.ts";
import { ThemeSelect } from "./theme-select.tsx";

interface CaseCardProps {
  card: PracticeCase;
  withThemes: boolean;
  /** Whether the model speaks this case's language. */
  spoken: boolean;
  disabled: boolean;
  starting: boolean;
  error?: string;
  onStart(theme: number): void;
}

const languageName = new Intl.DisplayNames("en", { type: "language" });

export function CaseCard({ card, withThemes, spoken, disabled, starting, error, onStart }: CaseCardProps) {
  const [theme, setTheme] = useState(0);
  return (
    <li className={clsx(CARD, "flex min-w-0 flex-col gap-3 p-5")}>
      <div lang={card.lang} className="flex items-center gap-3">
        <Avatar name={card.name} />
        <div className="min-w-0">
          <h2 className="font-serif text-2xl leading-tight">{card.name}</h2>
          <p className="text-muted text-sm">{card.introduction}</p>
        </div>
      </div>
      {card.referral ? (
        <p lang={card.lang} className="font-serif text-lg leading-snug">
          {card.referral}
        </p>
      ) : (
        <p className="font-serif text-lg text-muted italic">No referral note.</p>
      )}
      {card.contentNote && (
        <Aside icon={<Info role="img" aria-label="Content note" />} className="text-muted">
          <span lang={card.lang}>{card.contentNote}</span>
        </Aside>
      )}
      {!spoken && (
        <Aside icon={<Languages />} className="text-caution">
          The current model does not speak {languageName.of(card.lang)}, so this client will make little
          sense.
        </Aside>
      )}
      {card.learningGoals.length > 0 && (
        <details className="text-muted text-sm">
          <summary className="py-0.5 hover:text-ink">What you can practise</summary>
          <ul lang={card.lang} className="mt-1 list-disc pl-8">
            {card.learningGoals.map((goal, index) => (
              <li key={index}>{goal}</li>
            ))}
          </ul>
          {card.provenance && (
            <p lang={card.lang} className="mt-2 text-xs">
              {card.provenance}
            </p>
          )}
        </details>
      )}
      <div className="mt-auto flex flex-col gap-3">
        {withThemes && <ThemeSelect titles={card.themes} value={theme} onChange={setTheme} />}
        {error && <Notice tone="danger">{error}</Notice>}
        <div className="flex items-center justify-between gap-3">
          <div className="flex flex-wrap gap-1.5">
            {card.problem && <Badge>{card.problem}</Badge>}
            {card.difficulty && <Badge>{capitalised(card.difficulty)}</Badge>}
          </div>
          <Button
            aria-label={`Start with ${card.name}`}
            disabled={disabled}
            busy={starting}
            onClick={() => onStart(withThemes ? theme : 0)}
          >
            Start <ArrowRight />
          </Button>
        </div>
      </div>
    </li>
  );
}

function Aside({ icon, className, children }: { icon: ReactNode; className: string; children: ReactNode }) {
  return (
    <p className={clsx("flex gap-2 text-sm [&>svg]:mt-0.5 [&>svg]:size-4 [&>svg]:shrink-0", className)}>
      {icon}
      {children}
    </p>
  );
}
