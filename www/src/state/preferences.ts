// How this tab is being used, as opposed to the position in it. A reload keeps these.

/**
 * "results" is the "Show results" switch. A puzzle or a link hides them only in its own history
 * entry.
 */
type Preference = "tab" | "side" | "results";

/** The first of `values` is the default. */
export function loadPreference<Value extends string>(
  name: Preference,
  values: readonly [Value, ...Value[]],
): Value {
  try {
    const stored = sessionStorage.getItem(`stone-games:${name}`);
    return values.find((value) => value === stored) ?? values[0];
  } catch {
    return values[0];
  }
}

export function storePreference(name: Preference, value: string): void {
  try {
    sessionStorage.setItem(`stone-games:${name}`, value);
  } catch {
    // With storage blocked, a reload goes back to the default.
  }
}
