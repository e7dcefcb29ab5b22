import { useHost } from './context';

/** Copies text and says so. A browser that refuses is ignored: the text is on screen to select. */
export function useCopy(): (text: string, title: string, description: string) => Promise<void> {
  const { toast } = useHost();
  return async (text, title, description) => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return;
    }
    toast({ title, description });
  };
}
