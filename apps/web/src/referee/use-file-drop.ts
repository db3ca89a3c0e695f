import { useLayoutEffect } from 'preact/hooks';

/**
 * Takes a file that is dropped anywhere on the page. The browser would otherwise navigate to it.
 */
export function useFileDrop(onFile: (file: File) => void): void {
  useLayoutEffect(() => {
    function preventNavigation(event: DragEvent): void {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    }
    function onDrop(event: DragEvent): void {
      preventNavigation(event);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    }
    addEventListener('dragover', preventNavigation);
    addEventListener('drop', onDrop);
    return () => {
      removeEventListener('dragover', preventNavigation);
      removeEventListener('drop', onDrop);
    };
  }, [onFile]);
}
