// Loads the module and turns its refusals into errors. The module is inlined and compiled
// synchronously, so there is no file for a bundler to lose and nothing to await.

import "./requirements.js";
import { inflateSync, strToU8 } from "fflate/browser";
import { initSync } from "#generated/exports.js";
import packed from "#generated/module.js";
import { type ErrorCode, StoneGameError } from "./error.js";

export * as wasm from "#generated/exports.js";

export const memory: WebAssembly.Memory = load();

function load(): WebAssembly.Memory {
  const module = inflateSync(strToU8(atob(packed), true));
  try {
    return initSync({ module }).memory;
  } catch (cause) {
    throw new Error(
      "stone-games could not start its WebAssembly. It needs SIMD (Node 18, Chrome 115, Firefox 89, " +
        "Safari 16.4) and, under a content security policy, 'wasm-unsafe-eval' in script-src.",
      { cause },
    );
  }
}

/** The plain object that Rust throws, with `null` for the fields that do not apply. */
type Refusal = { code: ErrorCode; message: string };

export function toError({ code, message, ...place }: Refusal): StoneGameError {
  const present = Object.entries(place).filter(([, value]) => value !== null);
  return Object.assign(new StoneGameError(code, message), Object.fromEntries(present));
}

/** Calls into Rust. What the caller's own getter throws passes through. */
export function call<T>(action: () => T): T {
  try {
    return action();
  } catch (thrown) {
    const isRefusal = typeof thrown === "object" && thrown !== null && "unfinished" in thrown;
    throw isRefusal ? toError(thrown as unknown as Refusal) : thrown;
  }
}
