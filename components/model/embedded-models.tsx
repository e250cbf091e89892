import { clsx } from "clsx";
import { Check } from "lucide-react";
import { chooseEmbeddedAction } from "@/app/(app)/settings/model/actions.ts";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { Badge } from "@/components/ui/badge.tsx";
import { CARD, Card } from "@/components/ui/card.tsx";
import { TextField } from "@/components/ui/field.tsx";
import { Form } from "@/components/ui/form.tsx";
import type { Offer } from "@/lib/model/settings.ts";
import { entryFacts } from "./entry-facts.ts";

/** Progress shows in the card at the top, which may have scrolled out of sight. */
const showStatus = () => window.scrollTo({ top: 0 });

async function choose(input: { source: string }) {
  const result = await chooseEmbeddedAction(input);
  if (result.ok) showStatus();
  return result;
}

export function EmbeddedModels({ offers }: { offers: Offer[] }) {
  return (
    <div className="flex flex-col gap-4">
      <ul className={clsx(CARD, "divide-y")}>
        {offers.map((offer) => (
          <OfferRow key={offer.source} offer={offer} />
        ))}
      </ul>
      <p className="text-muted text-xs">
        A measured model has been through Practicum’s own checks of pace and of its ratings. The others have
        not.
      </p>
      <Card className="wrap-anywhere">
        <Form action={choose} submit="Use this model">
          <TextField
            name="source"
            label="Your own model"
            hint="The path on this server of a GGUF file or a folder of safetensors, or a name on huggingface.co such as owner/model."
            required
            autoCapitalize="none"
            spellCheck={false}
          />
        </Form>
      </Card>
    </div>
  );
}

function OfferRow({ offer }: { offer: Offer }) {
  const { name, source, summary, measured, proposed, downloaded, inUse } = offer;
  const verb = downloaded ? "Use" : "Download and use";
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-3 p-5">
      <div className="min-w-0 flex-1 basis-72">
        <div className="flex flex-wrap items-center gap-2">
          <h3 className="font-serif text-lg">{name}</h3>
          <Badge tone={measured ? "accent" : "neutral"}>{measured ? "Measured" : "Not measured"}</Badge>
          {proposed && <Badge tone="accent">Recommended</Badge>}
        </div>
        <p className="mt-0.5 text-sm">{summary}</p>
        <p className="mt-0.5 text-muted text-sm">{entryFacts(offer)}</p>
      </div>
      {inUse ? (
        <p className="flex items-center gap-1.5 font-medium text-accent text-sm">
          <Check className="size-4" /> In use
        </p>
      ) : (
        <ActionButton variant="secondary" aria-label={`${verb} ${name}`} action={choose} input={{ source }}>
          {verb}
        </ActionButton>
      )}
    </li>
  );
}
