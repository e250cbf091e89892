const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 16;
const LINE = 22;

/** Saves a figure's chart with its title and its key, as a file that needs none of the page's styles. */
export function saveChart(figure: HTMLElement, title: string): void {
  const chart = figure.querySelector<SVGSVGElement>("[data-chart] svg.recharts-surface");
  if (!chart) return;
  // Papers and slides are light, whatever the screen is. This is undone before the browser can paint.
  document.documentElement.classList.add("scheme-light");
  const { width, height } = chart.getBoundingClientRect();
  const keys = [...figure.querySelectorAll("[data-key]")];
  const size = { width: width + 2 * MARGIN, height: height + (keys.length + 2) * LINE + 2 * MARGIN };
  const file = element("svg", {
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    "font-family": "sans-serif",
    "font-size": 13,
  });
  const bottom = MARGIN + LINE + height;
  file.append(
    element("title", {}, title),
    element("rect", { ...size, fill: "white" }),
    element("text", { x: MARGIN, y: MARGIN + 8, "font-weight": "bold" }, title),
    placed(chart, MARGIN + LINE),
    ...keys.flatMap((key, index) => [
      ...[...key.querySelectorAll("svg")].map((mark) => placed(mark, bottom + index * LINE)),
      element("text", { x: MARGIN + 38, y: bottom + index * LINE + 11 }, key.textContent),
    ]),
    element("text", { x: MARGIN, y: bottom + keys.length * LINE + 11 }, "Bands are 95% intervals."),
  );
  document.documentElement.classList.remove("scheme-light");

  const link = document.createElement("a");
  link.href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(file))}`;
  link.download = `${title}.svg`;
  link.click();
}

function element(
  name: string,
  attributes: Record<string, string | number>,
  text: string | null = null,
): SVGElement {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

/** A copy of a drawing, with the palette's variables turned into the colours that they stand for. */
function placed(drawing: SVGSVGElement, top: number): SVGElement {
  const group = element("g", { transform: `translate(${MARGIN} ${top})` });
  group.append(...[...drawing.children].map((child) => child.cloneNode(true)));
  const copies = group.querySelectorAll("*");
  for (const [index, original] of drawing.querySelectorAll("*").entries()) {
    copies[index]?.removeAttribute("style");
    for (const paint of ["fill", "stroke"] as const) {
      if (original.getAttribute(paint)?.startsWith("var("))
        copies[index]?.setAttribute(paint, getComputedStyle(original)[paint]);
    }
  }
  return group;
}
