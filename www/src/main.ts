import { mountCodeCheck } from "./check/code-check.js";
import { mountOutputCheck } from "./check/output-check.js";
import { byId } from "./dom.js";
import { Autoplay } from "./state/autoplay.js";
import { Session } from "./state/session.js";
import { mountCases } from "./views/cases.js";
import { mountFeedback } from "./views/feedback.js";
import { mountInput } from "./views/input.js";
import { mountPlay } from "./views/play.js";
import { mountTabs } from "./views/tabs.js";
import { mountVerdict } from "./views/verdict.js";
import { mountWorking } from "./views/working.js";
import { typed } from "./words.js";

const session = new Session();
const autoplay = new Autoplay(session);
const showTab = mountTabs(mountWorking(session, tryOnBoard));

function showBoard(): void {
  showTab("play");
  byId("turn").focus();
}

function tryOnBoard(moves: number[]): void {
  autoplay.load(moves);
  showBoard();
}

function openOnBoard(stones: number[]): void {
  session.change({ source: { text: typed(stones) }, caseIndex: 0, maxTake: undefined });
  showBoard();
}

mountInput(session);
mountFeedback(session);
mountVerdict(session);
mountCases(session, showBoard);
mountPlay(autoplay);
mountCodeCheck(session, openOnBoard);
mountOutputCheck(session, openOnBoard);

addEventListener("popstate", () => session.openAddress());
session.openAddress();
