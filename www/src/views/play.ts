// The Play tab: the game's own board, with the controls and lists that every game shares.

import { explain } from "stone-games";
import { button, byId, radios, setAttributes, setContent, svg } from "../dom.js";
import { GAMES } from "../games/index.js";
import type { BoardContext, Part } from "../games/view.js";
import { type Autoplay, SIDES, type Side } from "../state/autoplay.js";
import { recalled, remember } from "../state/choices.js";
import type { Line } from "../state/line.js";
import { headline, scoresOf } from "../words.js";
import { commentary } from "./commentary.js";
import { moveList, optionList } from "./move-lists.js";

/** Grading a longer game in one go would stall the page. */
const LONGEST_SKIP = 200_000;

const STEPS = [
  { key: "Home", label: "Go to the start", icon: "M3 3v10M12 3 7 8l5 5", by: -Infinity },
  { key: "ArrowLeft", label: "Step back", icon: "M10.5 3l-5 5 5 5", by: -1 },
  { key: "ArrowRight", label: "Step forward", icon: "M5.5 3l5 5-5 5", by: 1 },
  { key: "End", label: "Go to the last move", icon: "M13 3v10M4 3l5 5-5 5", by: Infinity },
];

export function mountPlay(autoplay: Autoplay): void {
  const { session } = autoplay;
  const hints = byId<HTMLInputElement>("hints");
  const sides = SIDES.map((side): [Side, string] => [side, side]);
  radios(byId("sides"), sides, (side) => autoplay.setSide(side))(autoplay.side);
  const updateSteps = mountSteps(autoplay);
  byId("watch").addEventListener("click", () => autoplay.toggleWatching());
  byId("finish").addEventListener("click", () => autoplay.playToEnd());
  byId("resume").addEventListener("click", () => autoplay.setSide(autoplay.side));
  hints.checked = recalled("results", ["shown", "hidden"]) === "shown";
  hints.addEventListener("change", () => {
    remember("results", hints.checked ? "shown" : "hidden");
    draw();
  });
  session.onChange(draw);

  let shown: { line: Line; parts: Part[] } | undefined;

  function partsOf(line: Line): Part[] {
    const view = GAMES[line.opening.game];
    const context: BoardContext = { line, autoplay, showsHints: () => hints.checked };
    const slots = {
      board: view.board(context),
      options: optionList(context, view),
      moves: moveList(context, view),
      chart: view.chart?.(context),
    };
    return Object.entries(slots).flatMap(([id, part]) => {
      byId(id).replaceChildren(...(part ? [part.element] : []));
      return part ?? [];
    });
  }

  function draw(): void {
    const { line } = session;
    const focused = document.activeElement as HTMLElement;
    const hadFocus = byId("play").contains(focused);
    byId("no-board").hidden = !!line;
    byId("play-area").hidden = !line;
    document.body.classList.toggle("practice", !hints.checked);
    setAttributes(hints, { "aria-checked": hints.checked });
    if (line !== shown?.line) shown = line && { line, parts: partsOf(line) };
    if (!shown || !line) return;

    const { solution, cursor, opening } = line;
    const { toMove, winner } = solution;
    const view = GAMES[opening.game];
    const turn = toMove
      ? `${toMove} to move`
      : `Game over: ${headline(winner, scoresOf(solution))}`;
    setContent(setAttributes(byId("turn"), { "data-side": toMove ?? winner }), turn);
    for (const part of shown.parts) part.update();

    setContent(byId("commentary"), ...commentary(line, view, turn, hints.checked));
    // At the opening the verdict has said it all.
    const notes = cursor > 0 && (hints.checked || !toMove) ? explain(line.position) : [];
    const told = notes.filter(({ code }) => !view.shownOnBoard.includes(code));
    setContent(byId("outlook"), told.map(({ message }) => message).join(" "));

    updateSteps(line);
    setContent(byId("watch"), autoplay.isWatching ? "Pause" : "Watch best line");
    setAttributes(byId("watch"), { "aria-disabled": !toMove });
    byId("finish").hidden = !autoplay.isWatching || opening.stones.length > LONGEST_SKIP;
    setContent(byId("resume"), `Let ${toMove} move`);
    byId("resume").hidden = !autoplay.isOpponentsTurn || autoplay.isBusy;
    // The control that had the focus may be gone by now.
    if (
      hadFocus &&
      !focused.getClientRects().length &&
      [focused, document.body].includes(document.activeElement as HTMLElement)
    ) {
      byId("turn").focus({ preventScroll: true });
    }
  }
}

function mountSteps(autoplay: Autoplay): (line: Line) => void {
  const step = (by: number) => autoplay.jump((autoplay.session.line?.cursor ?? 0) + by);
  const buttons = STEPS.map(({ label, icon, by }) => {
    const picture = svg(
      "svg",
      { viewBox: "0 0 16 16", "aria-hidden": true },
      svg("path", { d: icon }),
    );
    return { by, element: button(picture, () => step(by), { "aria-label": label, title: label }) };
  });
  byId("steps").append(...buttons.map(({ element }) => element));

  addEventListener("keydown", (event) => {
    const by = STEPS.find(({ key }) => key === event.key)?.by;
    const target = event.target as Element;
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!by || isModified || event.defaultPrevented || byId("play").hidden) return;
    if (target.matches("textarea, select, input:not([type=checkbox])")) return;
    // Outside the board, Home and End still scroll the page.
    if (!Number.isFinite(by) && !byId("play").contains(target)) return;
    event.preventDefault();
    step(by);
  });

  return ({ cursor, moves }) => {
    for (const { by, element } of buttons)
      setAttributes(element, { "aria-disabled": cursor === (by < 0 ? 0 : moves.length) });
  };
}
