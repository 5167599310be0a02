import { useLayoutEffect, useState } from 'preact/hooks';

/** Takes files dropped anywhere on the page, where a near miss would open it instead. Says if one is held over. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    function hover(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    }
    function drop(event: DragEvent) {
      setOver(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      onDrop(files);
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
