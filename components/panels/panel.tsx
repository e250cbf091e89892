import type { EngineName, EngineView } from "@/lib/engines/registry.ts";
import { carsKit } from "./cars/kit.tsx";
import { voyagerKit } from "./mind-voyager/kit.tsx";
import type { PanelKit, PanelProps } from "./panel-kit.ts";

const KITS: { [Name in EngineName]: PanelKit<Extract<EngineView, { engine: Name }>> } = {
  mindVoyager: voyagerKit,
  cars: carsKit,
};

const kitOf = (view: EngineView): PanelKit<EngineView> => KITS[view.engine];

export function Panel(props: PanelProps<EngineView>) {
  const kit = kitOf(props.view);
  return <kit.Panel {...props} />;
}

export function PanelInside(props: PanelProps<EngineView>) {
  const kit = kitOf(props.view);
  return <kit.Inside {...props} />;
}

export function PanelSummary(props: PanelProps<EngineView>) {
  const kit = kitOf(props.view);
  return <kit.Summary {...props} />;
}

export const panelNews = (view: EngineView) => kitOf(view).news(view);
export const panelTour = (view: EngineView) => kitOf(view).tour;
