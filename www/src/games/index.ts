import type { Game } from "stone-games";
import type { Match } from "../state/match.js";
import { iii } from "./iii/view.js";
import { ix } from "./ix/view.js";
import type { GameView } from "./view.js";

const VIEWS: { [G in Game]: GameView<G> } = { III: iii, IX: ix };

export const viewOf = <G extends Game>(match: Match<G>): GameView<G> => VIEWS[match.game];
