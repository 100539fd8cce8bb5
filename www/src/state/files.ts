// What becomes of a file that is opened, dropped or pasted.

import { decodeText } from "stone-games";

/** In characters or bytes. A text box that holds more than this makes the whole page slow. */
export const BOX_LIMIT = 1_000_000;

/** Media types that get a message of their own, since the reader would advise saving them as CSV. */
const NOT_TEXT = {
  "image/": "a picture",
  "audio/": "a recording",
  "video/": "a video",
  "application/pdf": "a PDF",
};

/**
 * A small text file gives its text, to go into the box where it can be mended. Any other gives
 * `undefined`, to be read as it is. One that cannot hold stones is refused with an error.
 */
export async function textForBox(file: File): Promise<string | undefined> {
  const decode = async () => decodeText(new Uint8Array(await file.arrayBuffer()));
  // If it cannot be decoded, reading it as a file says why.
  const text = file.size <= BOX_LIMIT ? await decode().catch(() => undefined) : undefined;
  if (text?.trim() === "") throw new Error(`${file.name} is empty, so nothing was changed.`);
  // A text box has only one kind of line end.
  if (text !== undefined) return text.replace(/\r\n?/g, "\n");
  const [, kind] = Object.entries(NOT_TEXT).find(([type]) => file.type.startsWith(type)) ?? [];
  if (!kind) return undefined;
  throw new Error(
    `${file.name} is ${kind}, which the page cannot read, so nothing was changed. Type the stones, or paste them as text.`,
  );
}
