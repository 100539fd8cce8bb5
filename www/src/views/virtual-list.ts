// A scrolling list that draws only the items in view, and is one stop for the Tab key.

import { el, setAttributes } from "../dom.js";

export interface ListOptions {
  label: string;
  className: string;
  /** Of one item along the list, in rem. */
  itemSize: number;
  isHorizontal?: boolean;
  /** Left, Right, Home and End work in the list, as they do not step through a game here. */
  hasAllKeys?: boolean;
  /** The items are table rows, which `paint` fills with cells. */
  isTable?: boolean;
  /** Fills an item. `control` is its button, which is kept so that the focus is not lost. */
  paint(control: HTMLButtonElement, index: number, item: HTMLElement): void;
  choose(index: number): void;
}

/** Browsers cut longer elements short, so past this a pixel of scrolling covers more items. */
const LONGEST_TRACK = 8_000_000;
const OVERSCAN = 3;

export class VirtualList {
  readonly element: HTMLElement;
  readonly #options: ListOptions;
  readonly #track: HTMLElement;
  readonly #size: number;
  readonly #items = new Map<number, { item: HTMLElement; control: HTMLButtonElement }>();
  #count = 0;
  #viewport = 0;
  /** How far along the list the view starts, were the track at its true length. */
  #offset = 0;
  #scroll = 0;
  #tabStop = 0;
  #wanted: [number, number] | undefined;

  constructor(options: ListOptions) {
    const { label, className, itemSize, isHorizontal, isTable } = options;
    this.#options = options;
    this.#size = Math.round(
      itemSize * Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    );
    this.#track = el(
      "div",
      isTable ? { role: "presentation" } : { role: "list", "aria-label": label },
    );
    const classes = `scroller ${isHorizontal ? "across" : "down"} ${className}`;
    this.element = el(
      "div",
      { class: classes, role: isTable ? "rowgroup" : undefined },
      this.#track,
    );
    this.element.style.setProperty("--item", `${this.#size}px`);
    this.element.addEventListener("scroll", () => this.#onScroll());
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    new ResizeObserver(() => {
      this.#viewport = isHorizontal ? this.element.clientWidth : this.element.clientHeight;
      this.#place();
      this.#draw(false);
    }).observe(this.element);
  }

  /** Paints the items in view again, after scrolling as little as shows `first` to `last`. */
  update(count: number, first?: number, last = first): void {
    this.#count = count;
    const length = `${Math.min(count * this.#size, LONGEST_TRACK)}px`;
    this.#track.style[this.#options.isHorizontal ? "width" : "height"] = length;
    if (first !== undefined && last !== undefined) {
      this.#wanted = [first, last];
      this.#tabStop = first;
    }
    this.#place();
    this.#draw(true);
  }

  get #axis() {
    return this.#options.isHorizontal ? "scrollLeft" : "scrollTop";
  }

  /** Pixels of the list for each pixel of scrolling. */
  get #stretch(): number {
    return Math.max(
      1,
      (this.#count * this.#size - this.#viewport) / (LONGEST_TRACK - this.#viewport),
    );
  }

  #place(): void {
    // A hidden list cannot scroll; it is placed when it is shown.
    if (this.#viewport === 0) return;
    if (this.#wanted) {
      const [first, last] = this.#wanted;
      const showsLast = Math.max(this.#offset, (last + 1) * this.#size - this.#viewport);
      this.#offset = Math.min(showsLast, first * this.#size);
      this.#wanted = undefined;
    }
    this.#offset = Math.max(0, Math.min(this.#offset, this.#count * this.#size - this.#viewport));
    this.element[this.#axis] = this.#offset / this.#stretch;
    this.#scroll = this.element[this.#axis];
  }

  #onScroll(): void {
    if (this.#viewport === 0 || this.element[this.#axis] === this.#scroll) return;
    this.#scroll = this.element[this.#axis];
    this.#offset = this.#scroll * this.#stretch;
    this.#draw(false);
  }

  #onKey(event: KeyboardEvent): void {
    const page = Math.max(1, Math.floor(this.#viewport / this.#size));
    const sideways = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    const steps: Record<string, number> = {
      ...{ ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page },
      ...(this.#options.hasAllKeys && sideways),
    };
    const step = steps[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const index = Math.max(0, Math.min((this.#focused() ?? this.#tabStop) + step, this.#count - 1));
    this.update(this.#count, index);
    this.#items.get(index)?.control.focus({ preventScroll: true });
  }

  #focused(): number | undefined {
    return [...this.#items].find(([, { control }]) => control === document.activeElement)?.[0];
  }

  #draw(repaint: boolean): void {
    const first = Math.max(0, Math.floor(this.#offset / this.#size) - OVERSCAN);
    const end = Math.min(
      this.#count,
      Math.ceil((this.#offset + this.#viewport) / this.#size) + OVERSCAN,
    );
    this.element.classList.toggle(
      "has-more",
      this.#offset + this.#viewport < this.#count * this.#size - 2,
    );
    const focused = this.#focused();
    const isInView = (index: number) => index >= first && index < end;
    const shown = Array.from({ length: Math.max(0, end - first) }, (_, step) => first + step);
    // The focused item stays, out of view if need be, or the keyboard would lose its place.
    if (focused !== undefined && !isInView(focused)) shown.push(Math.min(focused, this.#count - 1));
    const tabStop = isInView(this.#tabStop) ? this.#tabStop : first;
    for (const index of shown) if (index >= 0) this.#drawItem(index, repaint, index === tabStop);
    if (focused !== undefined && focused >= this.#count)
      this.#items.get(this.#count - 1)?.control.focus();
    for (const [index, { item }] of this.#items) {
      if (shown.includes(index)) continue;
      this.#items.delete(index);
      item.remove();
    }
  }

  #drawItem(index: number, repaint: boolean, isTabStop: boolean): void {
    const { isHorizontal, isTable, paint } = this.#options;
    const known = this.#items.get(index);
    const { item, control } = known ?? this.#add(index);
    const start = index * this.#size - this.#offset + this.#scroll;
    // Far out of view, an item must not lengthen the track.
    item.style[isHorizontal ? "left" : "top"] = `${Math.min(start, LONGEST_TRACK - this.#size)}px`;
    control.tabIndex = isTabStop ? 0 : -1;
    if (known && !repaint) return;
    const inList = { role: "listitem", "aria-posinset": index + 1, "aria-setsize": this.#count };
    setAttributes(item, isTable ? { role: "row", "aria-rowindex": index + 2 } : inList);
    paint(control, index, item);
  }

  #add(index: number) {
    const control = el("button", { type: "button" });
    const item = el("div", {}, control);
    item.addEventListener(
      "click",
      () => control.ariaDisabled !== "true" && this.#options.choose(index),
    );
    // Screen readers follow the document's order.
    const next = Math.min(...[...this.#items.keys()].filter((other) => other > index));
    this.#track.insertBefore(item, this.#items.get(next)?.item ?? null);
    this.#items.set(index, { item, control });
    return { item, control };
  }
}
