// What stands in the place of a result while results are hidden.

import { html } from "lit-html";
import type { Page } from "./page.js";

export const revealButton = ({ session }: Page) =>
  html`<button @click=${() => session.setShowsResults(true)}>Reveal results</button>`;

/** `what` says what is hidden, and until when. */
export const hiddenNotice = (page: Page, what: string) =>
  html`<div class="placeholder bar spread"><p class="quiet">${what}</p>${revealButton(page)}</div>`;
