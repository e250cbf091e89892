import { Notice } from "@/components/ui/notice.tsx";
import { HARMS, type Harm } from "@/lib/engines/reading/levels.ts";

/** Out of role. It says whose words these are, since the model only picked the kind of harm. */
export function HarmNotice({ harm }: { harm: Harm }) {
  const { title, why } = HARMS[harm];
  return (
    <Notice tone="danger">
      <span lang="en" className="flex flex-col gap-1">
        <strong className="font-semibold">Flagged as harmful: {title.toLowerCase()}</strong>
        <span>{why}</span>
        <span className="text-xs">
          Practicum’s standard note. The flag is a model’s reading, and can be wrong.
        </span>
      </span>
    </Notice>
  );
}
