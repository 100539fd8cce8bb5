// The worker inside the sandbox. It talks on a port that the user's code cannot see.

import type * as Package from "stone-games";
import {
  asScript,
  declaredIn,
  evaluate,
  FILE_NAME,
  functionNamed,
  soleFunction,
} from "./load-solution.js";
import type { Heartbeat, Job, RunResult } from "./messages.js";

type Post = (message: Heartbeat | RunResult) => void;

self.onmessage = async ({ data, ports: [port] }: MessageEvent<Job>) => {
  const post: Post = (message) => port?.postMessage(message);
  try {
    const url = URL.createObjectURL(new Blob([data.packageText], { type: "text/javascript" }));
    post(await run(data, await import(url), post));
  } catch (error) {
    post({ kind: "broken", error: describe(error) });
  }
};

async function run(
  job: Job,
  { checkSolution, testCases }: typeof Package,
  post: Post,
): Promise<RunResult> {
  const total = job.alone ? 1 : testCases(job.game).length;
  const code = asScript(job.code);
  // A log line for each stone would flood the page's console and use up the time.
  for (const name of ["log", "info", "debug", "warn", "error", "table"] as const)
    console[name] = () => {};
  post({ kind: "running", done: 0 });
  let declared: ReturnType<typeof declaredIn>;
  try {
    declared = declaredIn(code, [job.functionName, ...job.otherNames]);
  } catch (error) {
    return { kind: "not-loaded", error: describe(error) };
  }
  if (!declared) return { kind: "syntax", error: await syntaxError(code) };
  const found = job.otherNames.find((name) => functionNamed(declared, name));
  const solution =
    functionNamed(declared, job.functionName) ?? (found ? undefined : soleFunction(declared));
  if (!solution) return { kind: "no-function", found };

  let calls = 0;
  const watched = (stones: number[]) => {
    post({ kind: "running", stones: Int32Array.from(stones), done: calls++ / total });
    try {
      return solution(stones);
    } catch (error) {
      throw describe(error);
    }
  };
  const result = job.alone ? checkAlone(job.alone, watched) : checkSolution(job.game, watched);
  if (result.passed) return { kind: "passed", tests: result.tests };
  const { stones, expected, actual, error } = result;
  if (error !== undefined) return { kind: "threw", stones, expected, error };
  const isAnswer = job.answers.some((answer) => answer === actual);
  return { kind: isAnswer ? "wrong" : "wrong-type", stones, expected, actual: describe(actual) };
}

function checkAlone(
  { stones, expected }: NonNullable<Job["alone"]>,
  solution: (stones: number[]) => unknown,
): ReturnType<typeof Package.checkSolution> {
  const failed = {
    passed: false,
    tests: 1,
    stones,
    expected,
    reason: "wrong-answer",
    rightUpTo: 0,
  } as const;
  try {
    const actual = solution([...stones]);
    return actual === expected ? { passed: true, tests: 1 } : { ...failed, actual };
  } catch (error) {
    return { ...failed, error: `${error}` };
  }
}

/** Chromium tells the place of a syntax error only to the handler of uncaught errors. */
function syntaxError(code: string): Promise<string> {
  return new Promise((resolve) => {
    addEventListener("error", (event) => {
      event.preventDefault();
      const message = event.message.replace(/^(Uncaught )?SyntaxError: /, "");
      resolve(
        event.lineno > 0 ? `Line ${event.lineno}, column ${event.colno}: ${message}` : message,
      );
    });
    setTimeout(() => evaluate(code));
  });
}

function describe(value: unknown): string {
  if (value instanceof Error) {
    const line = new RegExp(`${FILE_NAME}:(\\d+)`).exec(value.stack ?? "")?.[1];
    return `${value.name}: ${value.message.slice(0, 300)}${line ? ` (line ${line})` : ""}`;
  }
  if (value instanceof Promise) return "a Promise";
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value) return Array.isArray(value) ? "an array" : "an object";
  return typeof value === "bigint" ? `${value}n` : String(value);
}
