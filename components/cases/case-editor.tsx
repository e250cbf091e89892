"use client";

import { BackLink } from "@/components/ui/back-link.tsx";
import { Notice } from "@/components/ui/notice.tsx";
import type { Draft } from "@/lib/cases/draft.ts";
import { CardSection } from "./card-section.tsx";
import { ChartSection } from "./chart-section.tsx";
import { DiagramSection } from "./diagram-section.tsx";
import { EditorBar } from "./editor-bar.tsx";
import { useEditor } from "./editor-context.tsx";
import { EditorFooter } from "./editor-footer.tsx";
import { ResistanceSection } from "./resistance-section.tsx";
import { field, type Slot } from "./slot.ts";

export function CaseEditor() {
  const { draft: value, edit, editable, view } = useEditor();
  const draft: Slot<Draft> = { value, path: "", change: (next, at = "") => edit(at, next) };
  return (
    <div className="flex flex-col gap-6 [&_:is(input,textarea,select,button)]:scroll-my-52">
      <BackLink href={view.status === "draft" ? "/cases?shelf=drafts" : "/cases"}>All cases</BackLink>
      <EditorBar />
      {!editable && (
        <Notice>
          {view.status === "built-in"
            ? "A built-in case stays as it is."
            : "Only its author or the owner changes this case."}{" "}
          Duplicate it to make a version of your own.
        </Notice>
      )}
      <div className="grid items-start gap-8 lg:grid-cols-[23rem_1fr]">
        <CardSection draft={draft} />
        <DiagramSection draft={draft} />
      </div>
      <ChartSection chart={field(draft, "chart")} />
      <ResistanceSection resistance={field(draft, "resistance")} />
      {editable && <EditorFooter />}
    </div>
  );
}
