// The link format: #game=III&stones=1,2,3,7&moves=1,3&maxTake=3&practice.
// Old links must open for ever.

import { FACTS, isGame } from "../facts/index.js";
import { asBoxText, messageOf } from "../ui/words.js";
import type { Match } from "./match.js";
import { freshSetup, type Setup } from "./setup.js";

/** Browsers take more, but mail and chat programs cut longer addresses short. */
const LONGEST_LINK = 8_000;
const KEYS = ["game", "stones", "moves", "maxTake", "long", "practice"];
const NUMBERS = /^(-?\d+(,-?\d+)*)?$/;

/** `undefined` if the position is too long for a link. */
export function linkTo({ opening, moves, cursor }: Match, { practice }: Setup): string | undefined {
  if (2 * (opening.stones.length + cursor) > LONGEST_LINK) return undefined;
  let hash = `#game=${opening.game}&stones=${opening.stones.join()}`;
  if (cursor > 0) hash += `&moves=${moves.slice(0, cursor).join()}`;
  if ("maxTake" in opening) hash += `&maxTake=${opening.maxTake}`;
  if (practice) hash += "&practice";
  return hash.length <= LONGEST_LINK ? hash : undefined;
}

export function addressOf(setup: Setup, match: Match | undefined): string {
  const withoutStones = `#game=${setup.game}${match ? "&long" : ""}${setup.practice ? "&practice" : ""}`;
  return (match && linkTo(match, setup)) ?? withoutStones;
}

const damaged = (problem: string): string => `This link is damaged: ${problem}.`;

/** The package names a move as a program would, `moves[0]`; people count from 1. */
export function illegalMove(error: unknown): string {
  const problem = messageOf(error).replace(/moves\[(\d+)\]/g, (_, index) => `move ${+index + 1}`);
  return damaged(`${problem}, so the board is at the start`);
}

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
  if (fields.has("practice")) setup.practice = true;
  return { setup, problems };
}
