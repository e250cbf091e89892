import { createStore } from "zustand";
import { syncCaseAction } from "@/app/(app)/cases/[id]/actions.ts";
import type { Blanks, Draft } from "@/lib/cases/draft.ts";
import { merge, same } from "@/lib/cases/merge.ts";
import type { EditorView } from "@/lib/cases/view.ts";
import type { Failure } from "@/lib/problem.ts";
import { orOffline } from "@/lib/result.ts";

export interface EditorSeed {
  id: string;
  /** The case as the server last gave it. */
  view: EditorView;
  editable: boolean;
  blanks: Blanks;
}

export interface EditorState extends EditorSeed {
  /** `view.draft`, with what has been typed since. */
  draft: Draft;
  /** The fields that someone else rewrote at the same time. */
  clashes: string[];
  /** Why the last save failed. */
  failure?: Failure;
  /** A new draft is all gaps, so they are pointed out only once someone has tried to use it. */
  showGaps: boolean;
  /** Makes a change to the field at a path. */
  edit(path: string, change: (draft: Draft) => Draft): void;
  /** Saves what is typed and takes in what others saved. Resolves with whether it could. */
  sync(): Promise<boolean>;
  /** Saves, and resolves with whether the case is complete. If not, its faults show. */
  requireComplete(): Promise<boolean>;
}

export const isUnsaved = ({ draft, view }: EditorState): boolean => !same(draft, view.draft);

export function createEditorStore(seed: EditorSeed) {
  return createStore<EditorState>((set, get) => {
    let last = Promise.resolve(true);

    async function exchange(): Promise<boolean> {
      const { id, view, draft: sent } = get();
      const edit = isUnsaved(get()) ? { base: view.draft, draft: sent } : undefined;
      const result = await orOffline(syncCaseAction({ id, edit }));
      if (!result.ok) {
        set({ failure: result.failure });
        return false;
      }
      // Typing went on while the request was away.
      const merged = merge(sent, get().draft, result.value.view.draft);
      const clashes = [...get().clashes, ...result.value.clashes, ...merged.clashes];
      set({ view: result.value.view, draft: merged.value, clashes, failure: undefined });
      return true;
    }

    return {
      ...seed,
      draft: seed.view.draft,
      clashes: [],
      showGaps: false,
      edit: (path, change) =>
        set(({ draft, clashes }) => ({ draft: change(draft), clashes: clashes.filter((at) => at !== path) })),
      sync() {
        last = last.then(exchange);
        return last;
      },
      async requireComplete() {
        if (!(await get().sync())) return false;
        const complete = Object.keys(get().view.faults).length === 0;
        set({ showGaps: !complete });
        return complete;
      },
    };
  });
}
