import type { Game } from "stone-games";
import { iii } from "./iii/view.js";
import { ix } from "./ix/view.js";
import type { GameView } from "./view.js";

export const GAMES: Record<Game, GameView> = { III: iii, IX: ix };

export const isGame = (name: string): name is Game => Object.hasOwn(GAMES, name);
