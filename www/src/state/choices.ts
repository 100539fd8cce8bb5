// How this tab is being used, as opposed to the position in it. A reload keeps these.

type Choice = "tab" | "side" | "results";

/** The first of `values` is the default. */
export function recalled<Value extends string>(
  choice: Choice,
  values: readonly [Value, ...Value[]],
): Value {
  try {
    const stored = sessionStorage.getItem(`stone-games:${choice}`);
    return values.find((value) => value === stored) ?? values[0];
  } catch {
    return values[0];
  }
}

export function remember(choice: Choice, value: string): void {
  try {
    sessionStorage.setItem(`stone-games:${choice}`, value);
  } catch {
    // With storage blocked, a reload goes back to the default.
  }
}
