// Finds the function to test in code as people write it for the judge.

type Callable = (stones: number[]) => unknown;

// biome-ignore lint/security/noGlobalEval: running the user's code is the job, inside the sandbox
export const evaluate: (code: string) => unknown = globalThis.eval;

/** A module's `export` means nothing here. Spaces take its place, so that columns stay true. */
export const withoutExports = (code: string): string =>
  code.replace(
    /^([ \t]*)(export(?:[ \t]+default)?)(?=[ \t]+[\w(])/gm,
    (_, indent, word) => indent + " ".repeat(word.length),
  );

function parses(body: string): boolean {
  try {
    new Function(body);
    return true;
  } catch {
    return false;
  }
}

/** Runs the code and gives its top-level functions by name, or `undefined` if it does not parse. */
export function functionsIn(code: string): Map<string, Callable> | undefined {
  const found = new Map<string, unknown>();
  const module = { exports: {} };
  Object.assign(globalThis, { module, exports: module.exports });
  const expression = `(${code.replace(/;(\s|\/\/.*)*$/, "")}\n)`;
  if (parses(expression)) {
    const value = evaluate(expression);
    if (typeof value === "function") found.set(value.name, value);
  } else if (parses(code)) {
    const declared = code.matchAll(
      /(?:\b(?:function|class|var|let|const)\s+|^(?=[\w$]+\s*=))([A-Za-z_$][\w$]*)/gm,
    );
    const names = [...new Set(Array.from(declared, ([, name]) => name))].filter((name) =>
      parses(`var ${name}`),
    );
    const lookUps = names.map((name) => `["${name}", typeof ${name} === "function" && ${name}]`);
    for (const [name, value] of evaluate(`${code}\n;[${lookUps}]`) as [string, unknown][])
      found.set(name, value);
  } else {
    return undefined;
  }
  const exported = typeof module.exports === "function" ? { "": module.exports } : module.exports;
  for (const [name, value] of Object.entries(exported)) found.set(name, value);
  return new Map(
    [...found].filter((entry): entry is [string, Callable] => typeof entry[1] === "function"),
  );
}

/** The function of this name, or the method of a class, on a new instance for each call. */
export function named(functions: Map<string, Callable>, name: string): Callable | undefined {
  const direct = functions.get(name);
  if (direct) return direct;
  for (const candidate of functions.values()) {
    const Class = candidate as unknown as Record<string, unknown> &
      (new () => Record<string, Callable>);
    if (typeof Class[name] === "function") return (Class[name] as Callable).bind(Class);
    const hasField = isClass(candidate) && new RegExp(`\\b${name}\\s*=`).test(`${candidate}`);
    if (hasField || typeof candidate.prototype?.[name] === "function")
      return (stones) => new Class()[name]?.(stones);
  }
  return undefined;
}

/** Under any name, where there is no doubt. */
export function only(functions: Map<string, Callable>): Callable | undefined {
  const [first, ...others] = new Set(functions.values());
  return first && others.length === 0 && !isClass(first) ? first : undefined;
}

const isClass = (candidate: Callable) => /^class\b/.test(`${candidate}`);
