/** The code could not be run, so nothing is known about its answers. */
export class NotRun extends Error {
  constructor(
    readonly title: string,
    message: string,
  ) {
    super(message);
  }
}

/** Every message about a place in the user's code ends so, and `lineIn` finds the place again. */
export const atLine = (message: string, line: number | string | undefined): string =>
  line ? `${message} (line ${line})` : message;

export function lineIn(message: string): number | undefined {
  const line = / \(line (\d+)\)$/.exec(message)?.[1];
  return line ? Number(line) : undefined;
}
