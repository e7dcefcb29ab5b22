import { useHost } from '@phishdown/sdk';

/** The items of a box that takes one a line. People also paste lists with commas or spaces. */
export function itemsOf(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

/** The same for links, which may hold commas. */
export function linksOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** Gives the options with which a mutation that has no form shows its failure. */
export function useFailureToast(): (title: string) => { onError: (error: Error) => void } {
  const { toast } = useHost();
  return (title) => ({
    onError: (error) => toast({ title, description: error.message, variant: 'destructive' }),
  });
}
