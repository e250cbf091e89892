import { clsx } from "clsx";
import { ScrollRegion } from "@/components/ui/scroll-region.tsx";
import type { Strip } from "@/lib/lab/metrics/probe.ts";

export function TurnStrip({ strip: { summary, rows, legend } }: { strip: Strip }) {
  return (
    <>
      <ScrollRegion label="Turn by turn" className="relative">
        <table className="w-full text-center text-xs tabular-nums">
          <thead className="text-muted">
            <tr>
              <th scope="col" className="sticky left-0 bg-surface pb-1 text-left font-normal">
                Turn
              </th>
              {rows[0]?.cells.map((_, index) => (
                <th key={index} scope="col" className="min-w-7.5 pb-1 font-normal">
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ title, cells }) => (
              <tr key={title} className="border-t">
                <th scope="row" className="sticky left-0 bg-surface py-2 pr-2 text-left font-medium">
                  {title}
                </th>
                {cells.map(({ text, meaning, decisive }, index) => (
                  <td key={index} title={meaning}>
                    <span
                      className={clsx(
                        "mx-auto grid place-items-center rounded-full",
                        text ? "size-6" : "size-3.5",
                        decisive ? "bg-accent font-medium text-on-accent" : meaning && "border-2 border-edge",
                      )}
                    >
                      {text}
                    </span>
                    <span className="sr-only">{meaning}</span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollRegion>
      <p className="text-muted text-xs">{legend}</p>
      <p role="status" className="font-serif text-xl leading-snug">
        {summary}
      </p>
    </>
  );
}
