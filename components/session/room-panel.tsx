import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { Panel, PanelSummary } from "@/components/panels/panel.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { useSession } from "./session-context.tsx";

function usePanel() {
  const view = useSession((state) => state.view.panel);
  const turn = useSession((state) => state.selected ?? state.view.turns.length);
  const live = useSession((state) => state.view.ending === undefined);
  const name = useSession((state) => state.brief.name);
  return (
    view && {
      title: live ? `Inside ${name}` : `Inside ${name} after turn ${turn}`,
      props: { view, turn, live },
    }
  );
}

export function SidePanel() {
  const panel = usePanel();
  if (!panel) return null;
  return (
    <aside
      aria-label={panel.title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      className="relative hidden w-[min(42%,38rem)] flex-col gap-4 overflow-y-auto border-l bg-sunken/50 p-5 -outline-offset-2 lg:flex"
    >
      <h2 className="font-serif text-xl">{panel.title}</h2>
      <Panel {...panel.props} />
    </aside>
  );
}

/** On a narrow screen the summary stays in view, and opens the whole panel as a sheet. */
export function PanelSheet() {
  const panel = usePanel();
  const [open, setOpen] = useState(false);
  if (!panel) return null;
  return (
    <div className="lg:hidden">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="flex min-h-11 w-full items-center gap-3 border-b bg-sunken/50 px-4 text-left text-sm -outline-offset-2"
      >
        <span className="sr-only">{panel.title}: </span>
        <PanelSummary {...panel.props} />
        <ChevronDown className="ml-auto size-4 shrink-0 text-muted" />
      </button>
      {open && (
        <Dialog title={panel.title} onClose={() => setOpen(false)}>
          <Panel {...panel.props} />
        </Dialog>
      )}
    </div>
  );
}
