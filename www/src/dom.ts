// The few DOM helpers that the views share. Children are nodes or text, never markup.

type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** `undefined` removes an attribute. */
export function setAttributes<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

export function span(className: string, ...children: Child[]): HTMLElement {
  return el("span", { class: className }, ...children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

export function button(
  label: Child,
  action: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setContent(element: Element, ...children: Child[]): void {
  const text = children.map((child) => (typeof child === "string" ? child : child.textContent));
  if (element.textContent !== text.join("")) element.replaceChildren(...children);
}

/** Fills a fieldset with radio buttons, and returns the way to check one. */
export function radios<Value extends string>(
  fieldset: HTMLElement,
  choices: [Value, ...Child[]][],
  choose: (value: Value) => void,
): (value: Value) => void {
  const inputs = choices.map(([value, ...label]) => {
    const input = el("input", { type: "radio", name: fieldset.id, value, autocomplete: "off" });
    input.addEventListener("change", () => choose(value));
    fieldset.append(el("label", {}, input, ...label));
    return input;
  });
  return (value) => {
    for (const input of inputs) input.checked = input.value === value;
  };
}

/** Has a button open a hidden file input. */
export function pickFile(buttonId: string, inputId: string, open: (file: File) => void): void {
  const input = byId<HTMLInputElement>(inputId);
  byId(buttonId).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) open(file);
    // Or choosing the same file again would not be a change.
    input.value = "";
  });
}

export function download(name: string, parts: BlobPart[]): void {
  const type = name.endsWith(".csv") ? "text/csv" : "text/plain";
  const href = URL.createObjectURL(new Blob(parts, { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
