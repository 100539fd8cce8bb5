// How this tab is being used, as opposed to the position in it. A reload keeps these.

/** "results" is the switch. A puzzle or a link hides results in its own history entry instead. */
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
