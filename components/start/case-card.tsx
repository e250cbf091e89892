import { clsx } from "clsx";
import { ArrowRight } from "lucide-react";
import { useState } from "react";
import { Avatar } from "@/components/ui/avatar.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { Button } from "@/components/ui/button.tsx";
import { CARD } from "@/components/ui/card.tsx";
import { SelectField } from "@/components/ui/field.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { PracticeCase } from "@/lib/classroom/practice.ts";

interface CaseCardProps {
  card: PracticeCase;
  withThemes: boolean;
  /** Whether the model speaks this case's language. */
  spoken: boolean;
  disabled: boolean;
  error?: string;
  onStart(theme: number): void;
}

const languageName = new Intl.DisplayNames("en", { type: "language" });

export function CaseCard({ card, withThemes, spoken, disabled, error, onStart }: CaseCardProps) {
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
      <p lang={card.lang} className="font-serif text-lg leading-snug">
        {card.referral}
      </p>
      {card.contentNote && <Notice tone="caution">{card.contentNote}</Notice>}
      {!spoken && (
        <Notice tone="caution">
          The current model does not speak {languageName.of(card.lang)}, so this client will make little
          sense.
        </Notice>
      )}
      <div className="mt-auto flex flex-col gap-3">
        {withThemes && (
          <SelectField
            label="Today's session"
            value={theme}
            onChange={(event) => setTheme(Number(event.target.value))}
          >
            {card.themes.map((title, index) => (
              <option key={index} value={index}>
                {capitalised(title)}
              </option>
            ))}
          </SelectField>
        )}
        {error && <Notice tone="danger">{error}</Notice>}
        <div className="flex items-center justify-between gap-3">
          <div className="flex flex-wrap gap-1.5">
            {card.problem && <Badge>{card.problem}</Badge>}
            {card.difficulty && <Badge>{capitalised(card.difficulty)}</Badge>}
          </div>
          <Button
            aria-label={`Start with ${card.name}`}
            disabled={disabled}
            onClick={() => onStart(withThemes ? theme : 0)}
          >
            Start <ArrowRight />
          </Button>
        </div>
      </div>
    </li>
  );
}
