import { Button, Spinner, useHost } from '@phishdown/sdk';
import { Upload } from 'lucide-react';
import { useRef, type ReactElement } from 'react';

interface FileButtonProps {
  label: string;
  accept?: string;
  mostMb: number;
  isPending: boolean;
  onFile: (file: File) => void;
}

export function FileButton({
  label,
  accept,
  mostMb,
  isPending,
  onFile,
}: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const { toast } = useHost();

  function take(file: File): void {
    if (file.size <= mostMb * 1024 * 1024) return onFile(file);
    const description = `It may be ${mostMb} MB at most.`;
    toast({ title: 'The file is too large', description, variant: 'destructive' });
  }

  return (
    <>
      <Button
        $size="sm"
        aria-disabled={isPending}
        onClick={() => isPending || input.current?.click()}
      >
        {isPending ? <Spinner /> : <Upload size={15} />} {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) take(file);
          // So that the same file can be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
