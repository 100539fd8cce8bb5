// The moves that can be played now, and the moves that were.

import type { ReviewedMove } from "stone-games";
import { el, setAttributes, span } from "../dom.js";
import type { BoardContext, GameView, Option, Part } from "../games/view.js";
import { capitalised, grouped } from "../words.js";
import { VirtualList } from "./virtual-list.js";

const MARKS = { best: "✓", inaccuracy: "?!", blunder: "??" };

export function gradeTag(grade: ReviewedMove["grade"]): HTMLElement {
  return span(
    `tag ${grade}`,
    el("span", { "aria-hidden": true }, `${MARKS[grade]} `),
    capitalised(grade),
  );
}

export function optionList({ line, autoplay, showsHints }: BoardContext, view: GameView): Part {
  let options: Option[] = [];
  const list = new VirtualList({
    label: "Legal moves",
    className: "options",
    itemSize: 3.125,
    paint(control, index) {
      const { move, label, detail, result, winner } = options[index] as Option;
      const isBest = showsHints() && move === line.solution.bestMove;
      setAttributes(control, {
        "aria-disabled": autoplay.isBusy,
        class: isBest ? "is-best" : undefined,
      });
      control.replaceChildren(span("what", label, detail ? span("notes", ` ${detail}`) : ""));
      if (showsHints())
        control.append(span("unseen", ": "), el("span", { "data-side": winner }, result));
      if (isBest) control.append(" ", gradeTag("best"));
    },
    choose: (index) => autoplay.play((options[index] as Option).move),
  });
  return {
    element: list.element,
    update() {
      options = view.options(line.solution, line);
      const best = options.findIndex(({ move }) => move === line.solution.bestMove);
      list.update(options.length, showsHints() ? Math.max(0, best) : 0);
    },
  };
}

export function moveList({ line, autoplay }: BoardContext, view: GameView): Part {
  const list = new VirtualList({
    label: "Moves played",
    className: "played",
    itemSize: 2.25,
    paint(control, index) {
      const { move, player, grade } = line.grades[index] as ReviewedMove;
      setAttributes(control, {
        "aria-current": index === line.cursor - 1,
        class: index < line.cursor ? undefined : "ahead",
      });
      control.replaceChildren(
        span("number", `${grouped(index + 1)}. `),
        span(
          "what",
          el("b", { "data-side": player }, player),
          ` takes ${view.nameMove(move, line)} `,
        ),
        gradeTag(grade),
      );
    },
    choose: (index) => autoplay.jump(index + 1),
  });
  const none = el("p", { class: "quiet placeholder" }, "Each move that you play is graded here.");
  return {
    element: el("div", {}, none, list.element),
    update() {
      none.hidden = line.moves.length > 0;
      list.element.hidden = !none.hidden;
      list.update(line.moves.length, Math.max(0, line.cursor - 1));
    },
  };
}
