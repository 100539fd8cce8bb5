// The Play tab: the game's own board, with the controls and lists that every game shares.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { explain } from "stone-games";
import { viewOf } from "../games/index.js";
import type { Board } from "../games/view.js";
import { SIDES } from "../state/referee.js";
import { radio } from "../ui/controls.js";
import { headline, scoresOf } from "../ui/words.js";
import { commentary } from "./commentary.js";
import { moveList, optionList } from "./move-lists.js";
import type { Page, Panel } from "./page.js";

/** Grading a longer game in one go would stall the page. */
const LONGEST_SKIP = 200_000;

const STEPS = [
  { key: "Home", label: "Go to the start", icon: "M3 3v10M12 3 7 8l5 5", by: -Infinity },
  { key: "ArrowLeft", label: "Step back", icon: "M10.5 3l-5 5 5 5", by: -1 },
  { key: "ArrowRight", label: "Step forward", icon: "M5.5 3l5 5-5 5", by: 1 },
  { key: "End", label: "Go to the last move", icon: "M13 3v10M4 3l5 5-5 5", by: Infinity },
];

export const playPanel: Panel = (page) => {
  addEventListener("keydown", (event) => stepByKey(page, event));
  return () => {
    const { match, showsResults } = page.session;
    if (!match)
      return html`<p id="no-board" class="quiet">The board appears once there are stones to play with.</p>
        <div id="play-area" hidden></div>`;
    const board = { match, referee: page.referee, showsResults };
    const { referee } = board;
    // Typing in another tab redraws the page, and on a long row this part is costly.
    const inputs = [match, showsResults, referee.side, referee.isBusy, referee.isWatching];
    return guard(inputs, () => playArea(page, board));
  };
};

function playArea({ session }: Page, board: Board) {
  const { match, referee, showsResults } = board;
  const { solution, cursor, moves, opening } = match;
  const { toMove, winner } = solution;
  const view = viewOf(match);
  const turn = toMove ? `${toMove} to move` : `Game over: ${headline(winner, scoresOf(solution))}`;
  // At the opening the verdict has said it all.
  const notes = cursor > 0 && (showsResults || !toMove) ? explain(match.position) : [];
  const outlook = notes.filter(({ code }) => !view.shownOnBoard.includes(code));
  const steps = STEPS.map(
    ({ label, icon, by }) => html`<button aria-label=${label} title=${label}
      aria-disabled=${cursor === (by < 0 ? 0 : moves.length)} @click=${() => referee.goTo(cursor + by)}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg></button>`,
  );
  const sides = SIDES.map(
    (side) =>
      html`<label>${radio("sides", side, side === referee.side, () => referee.setSide(side))}${side}</label>`,
  );

  return html`<div id="play-area" class="stack" data-focus-fallback="turn">
    <div class="bar spread">
      <fieldset id="sides" class="segments small"><legend>You play</legend>${sides}</fieldset>
      <label class="field"><input type="checkbox" role="switch" id="hints" autocomplete="off" aria-checked=${showsResults}
        .checked=${live(showsResults)} @change=${() => session.setShowsResults(!showsResults)}> Show results</label>
    </div>
    <div id="board" class="board">${keyed(opening, view.board(board))}</div>
    <div class="bar">
      <div id="steps" class="bar steps">${steps}</div>
      <button id="watch" aria-disabled=${!toMove} @click=${() => referee.toggleWatching()}>${referee.isWatching ? "Pause" : "Watch best line"}</button>
      <button id="finish" ?hidden=${!referee.isWatching || opening.stones.length > LONGEST_SKIP}
        @click=${() => referee.playToEnd()}>Skip to end</button>
    </div>
    <div class="columns">
      <div class="stack">
        <div class="bar spread unbroken">
          <h2 id="turn" tabindex="-1" data-side=${toMove ?? winner}>${turn}</h2>
          <button id="resume" class="primary" ?hidden=${!referee.isOpponentsTurn || referee.isBusy}
            @click=${() => referee.setSide(referee.side)}>Let ${toMove} move</button>
        </div>
        <div id="options">${keyed(opening, optionList(board))}</div>
        <div id="commentary" class="stack" aria-live="polite">${commentary(board, turn)}</div>
        <p id="outlook" class="quiet">${outlook.map(({ message }) => message).join(" ")}</p>
      </div>
      <div class="stack">
        <h2 id="moves-title">Moves</h2>
        <div id="moves">${keyed(opening, moveList(board))}</div>
        <div id="chart">${moves.length > 0 ? view.chart?.(board) : ""}</div>
      </div>
    </div>
    <p class="notes keys"><kbd>←</kbd> <kbd>→</kbd> step through the moves. <kbd>↑</kbd> <kbd>↓</kbd> move within a row or list.</p>
  </div>`;
}

function stepByKey({ session, referee, openTab }: Page, event: KeyboardEvent): void {
  const by = STEPS.find(({ key }) => key === event.key)?.by;
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!by || isModified || event.defaultPrevented || openTab() !== "play") return;
  const target = document.activeElement;
  if (target?.matches("textarea, select, input:not([type=checkbox])")) return;
  // Outside the board, Home and End still scroll the page.
  if (!Number.isFinite(by) && !target?.closest("#play")) return;
  event.preventDefault();
  referee.goTo((session.match?.cursor ?? 0) + by);
}
