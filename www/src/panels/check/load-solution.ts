// Finds the function to test in code as people write it for the judge.

type Callable = (stones: number[]) => unknown;
type Declared = Map<string, unknown>;

/** What stack traces call the user's code. */
export const FILE_NAME = "solution.js";

// biome-ignore lint/security/noGlobalEval: running the user's code is the job, inside the sandbox
const globalEval = globalThis.eval;

export const evaluate = (code: string): unknown =>
  globalEval(`${code}\n//# sourceURL=${FILE_NAME}`);

/** Markdown fences and a module's `export` mean nothing here. Spaces keep the columns true. */
export function asScript(code: string): string {
  const noise = /^[ \t]*(```\w*|export[ \t]*\{[^}\n]*\}|export([ \t]+default)?(?=[ \t]+[\w(]))/gm;
  return code.replace(noise, (text) => " ".repeat(text.length));
}

function parses(body: string): boolean {
  try {
    new Function(body);
    return true;
  } catch {
    return false;
  }
}

/** Runs the code and gives what it declares or exports, or `undefined` if it does not parse. */
export function declaredIn(code: string, judgesNames: string[]): Declared | undefined {
  const module = { exports: {} };
  const require = (name: string) => {
    throw new Error(`"${name}" cannot be loaded here; paste only the solution`);
  };
  Object.assign(globalThis, { module, exports: module.exports, require });
  const expression = `(${code.replace(/;(\s|\/\/.*)*$/, "")}\n)`;
  if (parses(expression)) {
    const value = evaluate(expression);
    return new Map([[typeof value === "function" ? value.name : "", value]]);
  }
  if (!parses(code)) return undefined;
  const declarations = code.matchAll(/\b(?:function|class|var|let|const)\s+([A-Za-z_$][\w$]*)/g);
  const names = new Set([...judgesNames, ...Array.from(declarations, ([, name]) => name)]);
  // Names from comments and inner scopes are among these, and come out undefined.
  const lookUps = [...names]
    .filter((name) => parses(`"use strict"; var ${name}`))
    .map((name) => `["${name}", typeof ${name} === "undefined" ? undefined : ${name}]`);
  const declared = evaluate(`${code}\n;[${lookUps}]`) as [string, unknown][];
  return new Map([...declared, ["", module.exports]]);
}

/** The function of this name, or the method of an object or class, on a new instance each call. */
export function functionNamed(declared: Declared, name: string): Callable | undefined {
  const direct = declared.get(name);
  if (typeof direct === "function") return direct as Callable;
  for (const value of declared.values()) {
    const Owner = Object(value);
    if (typeof Owner[name] === "function") return (stones) => Owner[name](stones);
    const hasField = isClass(value) && new RegExp(`\\b${name}\\s*=`).test(`${value}`);
    if (hasField || typeof Owner.prototype?.[name] === "function")
      return (stones) => new Owner()[name](stones);
  }
  return undefined;
}

export function soleFunction(declared: Declared): Callable | undefined {
  const [first, ...others] = [...new Set(declared.values())].filter(
    (value) => typeof value === "function",
  );
  return others.length === 0 && !isClass(first) ? (first as Callable | undefined) : undefined;
}

const isClass = (value: unknown) => typeof value === "function" && /^class\b/.test(`${value}`);
