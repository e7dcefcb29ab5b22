import { useEffect, useEffectEvent, useState } from 'react';

const carriesFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');

/**
 * Takes files that are dropped anywhere on the page, since the browser would open one that missed
 * the field. Returns whether one is being held over the page.
 */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [isHeldOver, setHeldOver] = useState(false);
  const take = useEffectEvent(onDrop);
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      setHeldOver(event.type === 'dragover');
      const files = [...(event.dataTransfer?.files ?? [])];
      if (event.type === 'drop' && files.length > 0) take(files);
    }
    const types = ['dragover', 'dragleave', 'drop'] as const;
    types.forEach((type) => window.addEventListener(type, follow));
    return () => types.forEach((type) => window.removeEventListener(type, follow));
  }, []);
  return isHeldOver;
}
