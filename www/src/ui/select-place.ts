/** Selects the word at a line and column of the text box with this id. The column counts code points. */
export function selectPlace(id: string, line: number, column = 1): void {
  const box = document.getElementById(id);
  if (!(box instanceof HTMLTextAreaElement)) return;
  const text = box.value;
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf("\n", start) + 1;
  for (let passed = 1; passed < column; passed++)
    start += (text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
  const word = /^(?:[^\s,;()[\]{}]+|.?)/su.exec(text.slice(start, start + 60))?.[0] ?? "";
  // Chromium scrolls to the caret only as the box takes the focus.
  box.blur();
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + word.length);
}
