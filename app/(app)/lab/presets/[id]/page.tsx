import { loadPage } from "@/app/guard.ts";
import { PresetEditor } from "@/components/lab/preset-editor.tsx";
import { ActionButton } from "@/components/ui/action-button.tsx";
import { BackLink } from "@/components/ui/back-link.tsx";
import { DownloadLink } from "@/components/ui/download-link.tsx";
import { PageHeading } from "@/components/ui/heading.tsx";
import { classesSharing, requireOwnPreset } from "@/lib/lab/presets/store.ts";
import { labChoices } from "../../choices.ts";
import { deletePresetAction } from "../actions.ts";

export const metadata = { title: "Preset" };

export default async function PresetPage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const { choices, preset } = await loadPage((viewer) => ({
    choices: labChoices(viewer),
    preset: requireOwnPreset(viewer.id, id),
  }));
  const { engine, name, settings } = preset;
  const shared = classesSharing(id).map((each) => each.id);
  const classIds = choices.classes.map((each) => each.id).filter((each) => shared.includes(each));
  return (
    <>
      <BackLink href="/lab">Lab</BackLink>
      <PageHeading
        title={name}
        description="Changes count from now on. Past sessions, assignments and experiments keep the values that they were given."
        actions={
          <>
            <DownloadLink href={`/lab/presets/${id}/export`}>Export</DownloadLink>
            <ActionButton
              variant="danger"
              action={deletePresetAction}
              input={{ id }}
              next="/lab"
              confirm={{
                title: `Delete ${name}?`,
                text: "Nobody will be able to choose it again. Whatever already uses it is not affected.",
                button: "Delete preset",
              }}
            >
              Delete
            </ActionButton>
          </>
        }
      />
      <PresetEditor choices={choices} draft={{ id, engine, name, settings, classIds }} />
    </>
  );
}
