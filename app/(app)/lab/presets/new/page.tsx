import { loadPage } from "@/app/guard.ts";
import { PresetEditor } from "@/components/lab/preset-editor.tsx";
import { BackLink } from "@/components/ui/back-link.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { freeName } from "@/lib/lab/presets/store.ts";
import { labChoices, linkedPreset, type PresetQuery } from "../../choices.ts";

export const metadata = { title: "New preset" };

export default async function NewPresetPage({ searchParams }: PresetQuery) {
  const query = await searchParams;
  const { choices, draft } = await loadPage((viewer) => {
    const choices = labChoices(viewer);
    const { engine, preset, named } = linkedPreset(choices, query);
    const name = named ? freeName(viewer.id, engine, preset.label) : "";
    return { choices, draft: { engine, name, settings: preset.settings, classIds: [] } };
  });
  return (
    <>
      <BackLink href="/lab">Lab</BackLink>
      <PageHeading
        title="New preset"
        description="Decide how hard a client is to reach, and see what that means turn by turn."
      />
      <PresetEditor choices={choices} draft={draft} />
    </>
  );
}
