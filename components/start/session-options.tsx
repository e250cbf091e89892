import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { CARD } from "@/components/ui/card.tsx";
import { Choice } from "@/components/ui/choice.tsx";
import { SelectField } from "@/components/ui/field.tsx";
import { capitalised } from "@/components/ui/words.ts";
import type { Style } from "@/lib/engines/style.ts";
import type { EngineChoice } from "@/lib/lab/preset-choices.ts";
import type { Mode } from "@/lib/sessions/store.ts";
import { firstPreset, type PresetChoice, PresetPicker } from "./preset-picker.tsx";

export interface Options extends PresetChoice {
  mode: Mode;
  style: Style;
}

const MODES: Record<Mode, string> = {
  coached: "You see how each line lands as you go, and can ask for hints.",
  exam: "You see only the conversation, as in a real room. The rest waits for the debrief.",
};

const STYLES: Record<Style, string> = {
  plain: "As the case is written",
  upset: "Upset: irritable and doubtful",
  verbose: "Verbose: runs on",
  reserved: "Reserved: says very little",
  tangential: "Tangential: drifts off the point",
  pleasing: "Pleasing: agrees too fast",
};

export function defaultOptions(engines: EngineChoice[]): Options {
  return { ...firstPreset(engines), mode: "coached", style: "plain" };
}

interface OptionsProps {
  engines: EngineChoice[];
  value: Options;
  onChange(value: Options): void;
}

export function OptionFields({ engines, value, onChange }: OptionsProps) {
  return (
    <>
      <PresetPicker
        engines={engines}
        value={value}
        onChange={(choice) => onChange({ ...value, ...choice })}
      />
      <Choice
        legend="Mode"
        options={(["coached", "exam"] as const).map((mode) => ({ value: mode, label: capitalised(mode) }))}
        value={value.mode}
        onChange={(mode) => onChange({ ...value, mode })}
        hint={MODES[value.mode]}
      />
      <SelectField
        label="Way of talking"
        value={value.style}
        onChange={(event) => onChange({ ...value, style: event.target.value as Style })}
      >
        {Object.entries(STYLES).map(([style, label]) => (
          <option key={style} value={style}>
            {label}
          </option>
        ))}
      </SelectField>
    </>
  );
}

/** Always open on a wide screen. On a narrow one it folds to a line, so that the clients come first. */
export function SessionOptions({
  open,
  onToggle,
  ...props
}: OptionsProps & { open: boolean; onToggle(): void }) {
  const engine = props.engines.find(({ name }) => name === props.value.engine);
  const preset = engine?.presets.find(({ id }) => id === props.value.preset);
  return (
    <section
      aria-label="Session options"
      className={clsx(CARD, "lg:sticky lg:top-6 lg:max-h-[calc(100dvh-3rem)] lg:overflow-y-auto")}
    >
      <button
        type="button"
        aria-expanded={open}
        onClick={onToggle}
        className="flex w-full items-center justify-between gap-3 rounded-2xl px-5 py-3 text-left lg:hidden"
      >
        <span>
          <span className="eyebrow block">Options and search</span>
          {engine?.title} · {preset?.label} · {capitalised(props.value.mode)}
        </span>
        <ChevronDown className={clsx("size-4 shrink-0", open && "rotate-180")} />
      </button>
      <div className={clsx("flex-col gap-5 p-5 max-lg:border-t lg:flex", open ? "flex" : "hidden")}>
        <OptionFields {...props} />
      </div>
    </section>
  );
}
