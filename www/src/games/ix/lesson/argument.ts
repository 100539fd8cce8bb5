// Why the grids look as they do. docs/games.md has the same proof with its arithmetic.

import { html } from "lit-html";
import { solve } from "stone-games";
import { wins } from "../../../ui/words.js";
import { chain } from "./chain.js";
import { sampleRow } from "./grids.js";

/** A game with one pass and one 2, and this many more 1s than 2s. */
function example(extraOnes: number) {
  const row = sampleRow(1, 1 + extraOnes, 1);
  const { winner } = solve(row);
  return html`<div class="card padded stack">
    <h3>${extraOnes} more 1s than 2s: <span data-side=${winner}>${wins(winner)}</span></h3>${chain(row, 0)}</div>`;
}

export const argument = () => html`
  <p class="formula">With an <b>even</b> number of passes, Alice wins if there is at least one 1 and one 2.
    With an <b>odd</b> number, she wins if the counts of 1s and 2s differ by more than 2. Otherwise Bob wins.</p>
  <ol class="points" type="a">
    <li><b>Alice needs Bob to get stuck</b>, with stones left but none safe, since he wins if they run out. She cannot start
      with a 0. Say that she starts with a 1, so the chain is 1, 1, 2, 1, 2 and so on. (Starting with a 2 just swaps the two kinds.)</li>
    <li><b>Each pass swaps the roles.</b> With no passes, Bob must supply the chain’s further 1s and Alice its 2s. Nobody is stuck
      while a pass is left, so all get used, sooner or later. Two swaps cancel out, so only even or odd matters.</li>
    <li><b>Even: Bob is stuck if the 1s run out first.</b> So Alice starts with the scarcer kind, or either if they are level.
      That leaves fewer of his kind than of hers. But if there is only one kind, she must start with it, and then has nothing
      safe to answer him with.</li>
    <li><b>Odd: Bob is stuck if the 2s run out first.</b> So Alice starts with the commoner kind. The chain opens with
      <i>two</i> 1s and goes on in pairs, so by the time it lacks a 2, it has used exactly 2 more 1s than 2s.
      Bob loses only if yet another 1 is left for him to take. <b>That is why it is “more than 2”:</b></li>
  </ol>
  <div class="stack" id="threshold">${example(2)}${example(3)}</div>`;
