// The final margin after each move. Perfect play draws a level line, so each step is a mistake.

import { el, setAttributes, span, svg } from "../../dom.js";
import type { Line } from "../../state/line.js";
import type { BoardContext, Part } from "../view.js";

const WIDTH = 400;
const HEIGHT = 100;
const MOST_DOTS = 40;

/** At most two points a unit of width: the extremes of the moves that fall on it. */
function sample(line: Line): [played: number, margin: number][] {
  const count = line.moves.length + 1;
  const stride = Math.ceil(count / WIDTH);
  const points: [number, number][] = [];
  for (let start = 0; start < count; start += stride) {
    let [low, high] = [start, start];
    for (let played = start; played < Math.min(count, start + stride); played++) {
      if (line.marginAfter(played) < line.marginAfter(low)) low = played;
      if (line.marginAfter(played) > line.marginAfter(high)) high = played;
    }
    for (const played of new Set([Math.min(low, high), Math.max(low, high)]))
      points.push([played, line.marginAfter(played)]);
  }
  return points;
}

export function chart({ line, autoplay }: BoardContext): Part {
  const plot = svg("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    preserveAspectRatio: "none",
    role: "img",
  });
  const [top, bottom] = [span("end top"), span("end bottom")];
  const caption = el(
    "figcaption",
    { class: "notes" },
    "The final margin after each move. Click to go there.",
  );
  const element = el("figure", { class: "chart" }, el("div", {}, plot, top, bottom), caption);

  plot.addEventListener("click", (event) => {
    const { left, width } = plot.getBoundingClientRect();
    autoplay.jump(Math.round(((event.clientX - left) / width) * line.moves.length));
  });

  function update(): void {
    element.hidden = line.moves.length === 0;
    if (element.hidden) return;
    const points = sample(line);
    const reach = Math.max(1, ...points.map(([, margin]) => Math.abs(margin)));
    const middle = HEIGHT / 2;
    const x = (played: number) => ((played / line.moves.length) * WIDTH).toFixed(1);
    const y = (margin: number) => (middle - (margin / reach) * middle * 0.55).toFixed(1);
    const at = (played: number) => `${x(played)} ${y(line.marginAfter(played))}`;
    const path = (className: string, d: string) => svg("path", { class: className, d });
    const curve = `M${points.map(([played]) => at(played)).join("L")}L${at(line.moves.length)}`;
    const dots =
      points.length <= MOST_DOTS ? points.map(([played]) => `M${at(played)}h0.01`).join("") : "";
    plot.replaceChildren(
      path("alice", `M0 0H${WIDTH}V${middle}H0z`),
      path("bob", `M0 ${middle}H${WIDTH}V${HEIGHT}H0z`),
      path("axis", `M0 ${middle}H${WIDTH}M${x(line.cursor)} 0V${HEIGHT}`),
      path("curve", curve),
      path("dots", dots),
      path("dots here", `M${at(line.cursor)}h0.01`),
    );
    const now = line.marginAfter(line.cursor);
    const label = `Alice's final margin: ${line.marginAfter(0)} at the start, ${now} after move ${line.cursor}`;
    setAttributes(plot, { "aria-label": label });
    top.textContent = now > 0 ? `Alice by ${now}` : "Alice";
    bottom.textContent = now < 0 ? `Bob by ${-now}` : "Bob";
  }

  return { element, update };
}
