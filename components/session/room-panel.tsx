import { ChevronDown, CircleHelp } from "lucide-react";
import { useRef, useState } from "react";
import { Panel, PanelSummary, panelTour } from "@/components/panels/panel.tsx";
import type { PanelProps } from "@/components/panels/panel-kit.ts";
import { Tour } from "@/components/panels/tour.tsx";
import { Button } from "@/components/ui/button.tsx";
import { Dialog } from "@/components/ui/dialog.tsx";
import { ScrollRegion } from "@/components/ui/scroll-region.tsx";
import type { EngineView } from "@/lib/engines/registry.ts";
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

function TouredPanel({ heading, ...props }: PanelProps<EngineView> & { heading?: string }) {
  const touring = useSession((state) => state.touring);
  const setTouring = useSession((state) => state.setTouring);
  const opener = useRef<HTMLButtonElement>(null);
  function endTour() {
    setTouring(false);
    opener.current?.focus();
  }
  return (
    <>
      <div className="-my-1 flex items-center justify-between gap-3">
        {heading && <h2 className="min-w-0 font-serif text-xl">{heading}</h2>}
        <Button
          ref={opener}
          variant="quiet"
          size="small"
          className="-mx-3"
          aria-expanded={touring}
          onClick={() => setTouring(!touring)}
        >
          <CircleHelp /> How this works
        </Button>
      </div>
      {touring && <Tour steps={panelTour(props.view)} onClose={endTour} />}
      <Panel {...props} />
    </>
  );
}

export function SidePanel() {
  const panel = usePanel();
  if (!panel) return null;
  return (
    <ScrollRegion
      as="aside"
      label={panel.title}
      className="relative hidden w-[min(42%,38rem)] flex-col gap-4 border-l bg-sunken/50 p-5 lg:flex"
    >
      <TouredPanel heading={panel.title} {...panel.props} />
    </ScrollRegion>
  );
}

/** On a narrow screen the summary stays in view, and opens the whole panel as a sheet. */
export function PanelSheet() {
  const panel = usePanel();
  const touring = useSession((state) => state.touring);
  const setTouring = useSession((state) => state.setTouring);
  const [open, setOpen] = useState(false);
  if (!panel) return null;
  function close() {
    setOpen(false);
    setTouring(false);
  }
  return (
    <div className="lg:hidden">
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="flex min-h-11 w-full flex-wrap items-center gap-x-3 gap-y-1 border-b bg-sunken/50 px-4 py-2 text-left text-sm -outline-offset-2"
      >
        <span className="sr-only">{panel.title}: </span>
        <PanelSummary {...panel.props} />
        <ChevronDown className="ml-auto size-4 shrink-0 text-muted" />
        {touring && (
          <span className="flex basis-full items-center gap-1.5 font-medium text-accent">
            <CircleHelp className="size-3.5" /> New here? Open this for a short tour.
          </span>
        )}
      </button>
      {open && (
        <Dialog title={panel.title} onClose={close}>
          <TouredPanel {...panel.props} />
        </Dialog>
      )}
    </div>
  );
}
