import type { Game } from "stone-games";
import { iii } from "./iii.js";
import { ix } from "./ix.js";
import type { GameFacts } from "./types.js";

export const FACTS: { [G in Game]: GameFacts<G> } = { III: iii, IX: ix };

export const isGame = (name: string): name is Game => Object.hasOwn(FACTS, name);

export const GAMES = Object.keys(FACTS).filter(isGame);
