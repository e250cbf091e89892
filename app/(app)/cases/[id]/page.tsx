import { loadPage } from "@/app/guard.ts";
import { CaseEditor } from "@/components/cases/case-editor.tsx";
import { EditorProvider } from "@/components/cases/editor-context.tsx";
import { BLANKS } from "@/lib/cases/draft.ts";
import { mayChange, requireRecord } from "@/lib/cases/record.ts";
import { editorView } from "@/lib/cases/view.ts";
import { requireStaff } from "@/lib/classroom/permissions.ts";

export const metadata = { title: "Case" };

export default async function CasePage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const seed = await loadPage((viewer) => {
    requireStaff(viewer);
    const record = requireRecord(id);
    return { id, view: editorView(record), editable: mayChange(viewer, record), blanks: BLANKS };
  });
  return (
    <EditorProvider key={id} seed={seed}>
      <CaseEditor />
    </EditorProvider>
  );
}
