"use client";

import { useState } from "react";
import { Choice } from "@/components/ui/choice.tsx";
import { Section } from "@/components/ui/heading.tsx";
import type { EndpointView } from "@/lib/model/choice.ts";
import type { Offer } from "@/lib/model/settings.ts";
import { EmbeddedModels } from "./embedded-models.tsx";
import { EndpointForm } from "./endpoint-form.tsx";

const HINTS = {
  embedded: "Free and private. A small model plays a less convincing client than a large one.",
  endpoint: "Anything that speaks OpenAI’s protocol. Transcripts and cases are sent to it.",
};

type Place = keyof typeof HINTS;

export function ModelChooser({ offers, endpoint }: { offers: Offer[]; endpoint?: EndpointView }) {
  const [place, setPlace] = useState<Place>(endpoint ? "endpoint" : "embedded");
  const keyWarning = place === "embedded" && endpoint?.hasKey ? " Switching deletes the stored key." : "";
  return (
    <Section title="Choose a model">
      <Choice<Place>
        legend="Where it runs"
        options={[
          { value: "embedded", label: "On this server" },
          { value: "endpoint", label: "At an endpoint" },
        ]}
        value={place}
        onChange={setPlace}
        hint={HINTS[place] + keyWarning}
      />
      {/* Both stay mounted, so that a look at one loses nothing typed into the other. */}
      <div hidden={place !== "embedded"}>
        <EmbeddedModels offers={offers} />
      </div>
      <div hidden={place !== "endpoint"}>
        <EndpointForm stored={endpoint} />
      </div>
    </Section>
  );
}
