import { useHost } from './context';

/** The older way. Unlike a prompt, it keeps line breaks and text of any length. */
function copyByCommand(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', supply);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', supply);
  return isCopied;
}

async function writeClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page that is served over plain HTTP has no `navigator.clipboard`.
    return copyByCommand(text);
  }
}

type Copy = (text: string, title: string, description: string) => Promise<void>;

/** Copies text and says so. Where the browser refuses, a prompt offers the text to copy by hand. */
export function useCopy({ promptOnFailure = true } = {}): Copy {
  const { toast } = useHost();
  return async (text, title, description) => {
    if (await writeClipboard(text)) toast({ title, description });
    else if (promptOnFailure) window.prompt('Copy this text:', text);
  };
}
