/**
 * A page translator swaps text nodes for its own, and the page goes on writing to the ones that were taken out.
 * This puts such a node back when its text changes, so that clocks and statuses stay true.
 */
export function keepTranslatedTextLive(): void {
  const standIns = new WeakMap<Node, ChildNode[]>();
  const isTranslation = (node: Node | null): node is ChildNode => node?.nodeName === 'FONT';

  const edits = new MutationObserver((records) => {
    for (const { target } of records) {
      const [first, ...others] = standIns.get(target) ?? [];
      standIns.delete(target);
      first?.replaceWith(target);
      for (const other of others) other.remove();
    }
  });

  new MutationObserver((records) => {
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      const [text] = removedNodes;
      if (!(text instanceof Text) || text.isConnected) continue;
      // The page itself never adds and removes in one step. Chrome's translator adds a `font` beside the text first.
      const added = [...addedNodes].filter((node) => node instanceof Element || node instanceof Text);
      const swappedFor =
        added.length > 0 ? added : [previousSibling, nextSibling].filter(isTranslation).slice(0, 1);
      if (swappedFor.length === 0) continue;
      standIns.set(text, swappedFor);
      edits.observe(text, { characterData: true });
    }
  }).observe(document.body, { childList: true, subtree: true });
}
