// The link format: #game=III&stones=1,2,3,7&moves=1,3&maxTake=3. Old links must open for ever.

import type { Game } from "stone-games";
import { FACTS, isGame } from "../facts/index.js";
import { asBoxText } from "../ui/words.js";
import type { Match } from "./match.js";
import { freshSetup, type Setup } from "./setup.js";

/** Browsers take more, but mail and chat programs cut longer addresses short. */
const LONGEST_LINK = 8_000;
const KEYS = ["game", "stones", "moves", "maxTake", "long"];
const NUMBERS = /^(-?\d+(,-?\d+)*)?$/;

/** `undefined` if the position is too long for a link. */
export function linkTo({ opening, moves, cursor }: Match): string | undefined {
  if (2 * (opening.stones.length + cursor) > LONGEST_LINK) return undefined;
  let hash = `#game=${opening.game}&stones=${opening.stones.join()}`;
  if (cursor > 0) hash += `&moves=${moves.slice(0, cursor).join()}`;
  if ("maxTake" in opening) hash += `&maxTake=${opening.maxTake}`;
  return hash.length <= LONGEST_LINK ? hash : undefined;
}

export function addressOf(game: Game, match: Match | undefined): string {
  return match ? (linkTo(match) ?? `#game=${game}&long`) : `#game=${game}`;
}

export const damaged = (problem: string): string => `This link is damaged: ${problem}.`;

/** What can be made of a link, with a sentence for each thing that cannot. */
export function readLink(hash: string): { setup: Setup; problems: string[] } {
  const fields = new URLSearchParams(hash.slice(1));
  const problems: string[] = [];
  const quote = (text: string) => `“${text.slice(0, 30)}”`;
  const keys = [...fields.keys()];
  const stray = keys.find((key, index) => !KEYS.includes(key) || keys.indexOf(key) !== index);
  if (stray !== undefined)
    problems.push(damaged(`${quote(stray)} is unknown or repeated, and was left out`));

  const name = fields.get("game") ?? "III";
  const spelling = name.toUpperCase();
  const game = isGame(spelling) ? spelling : "III";
  if (game !== spelling)
    problems.push(damaged(`there is no game ${quote(name)}, so ${game} is shown`));
  const setup = freshSetup(game);

  const stones = fields.get("stones");
  if (stones !== null) {
    setup.source = {
      text: NUMBERS.test(stones) ? asBoxText(stones.match(/[^,]+/g) ?? []) : stones,
    };
  } else if (fields.has("long") || fields.has("moves")) {
    setup.source = { text: "" };
    problems.push(
      "This link holds no stones. A position too long for a link stays in its own tab; ask for the stones as a file.",
    );
  }

  const moves = fields.get("moves") ?? "";
  if (NUMBERS.test(moves)) setup.moves = moves.match(/[^,]+/g)?.map(Number) ?? [];
  else problems.push(damaged(`${quote(moves)} is no list of moves, so the board is at the start`));
  setup.cursor = setup.moves.length;

  const maxTake = fields.get("maxTake") ?? undefined;
  if (maxTake === undefined || FACTS[game].defaultMaxTake) setup.maxTake = maxTake;
  else problems.push(damaged(`${game} has no maxTake, so it was left out`));
  return { setup, problems };
}
