import { useDebrief } from "./debrief-context.ts";

export function TurnLink({ turn }: { turn: number }) {
  const { show } = useDebrief();
  return (
    <button
      type="button"
      onClick={() => show(turn)}
      className="link min-h-6 whitespace-nowrap font-sans text-sm"
    >
      See turn {turn}
    </button>
  );
}
