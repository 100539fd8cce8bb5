// The Working tab. It is drawn only while it is shown, as a long row makes it costly.

import { byId, el } from "../dom.js";
import { GAMES } from "../games/index.js";
import type { Line } from "../state/line.js";
import type { Session } from "../state/session.js";

/** Returns the way to bring it up to date. */
export function mountWorking(session: Session, tryOnBoard: (moves: number[]) => void): () => void {
  const panel = byId("working");
  let shown: Line | undefined | null = null;

  function draw(): void {
    const { line } = session;
    if (panel.hidden || line === shown) return;
    shown = line;
    const none = el("p", { class: "quiet" }, "The working appears once there are stones to solve.");
    panel.replaceChildren(line ? GAMES[line.opening.game].working(line, tryOnBoard) : none);
  }

  session.onChange(draw);
  return draw;
}
