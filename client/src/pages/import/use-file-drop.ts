import { useLayoutEffect, useState } from 'preact/hooks';

/** Takes a file dropped anywhere on the page, where a near miss would open it instead. Says if one is held over. */
export function useFileDrop(onDrop: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    function hover(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    }
    function drop(event: DragEvent) {
      setOver(false);
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      onDrop(file);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', ({ relatedTarget }) => !relatedTarget && setOver(false), { signal });
    addEventListener('drop', drop, { signal });
    return () => listening.abort();
  });
  return isOver;
}
