/** Copies the page's address with this hash, and gives a sentence on how that went. */
export async function copyLink(hash: string, opensHidden: boolean): Promise<string> {
  const { href } = new URL(hash, location.href);
  try {
    await navigator.clipboard.writeText(href);
    return opensHidden ? "Link copied. It opens with results hidden." : "Link copied.";
  } catch {
    return `The browser would not copy it, so here it is: ${href}`;
  }
}
