import { page, type Handler, type Site } from '../site';

function scripted(code: string): string {
  return page(
    'Notice board',
    `<h1>Notice board</h1><p>Nothing new this week.</p><script>${code}</script>`,
  );
}

const endless: Handler = ({ response }) => {
  response.writeHead(200, { 'content-type': 'application/octet-stream' });
  const chunk = Buffer.alloc(1 << 16);
  const fill = (): void => {
    while (response.write(chunk));
  };
  response.on('drain', fill);
  fill();
};

/** Pages that try to outlast, outgrow or crash whoever looks at them. */
export const HOSTILE_SITES: Record<string, Site> = {
  'hostile.example': {
    routes: {
      '/tall': page(
        'A long page',
        '<h1>A long page</h1><div style="height:100000px;background:linear-gradient(red,blue)"></div>',
      ),
      '/fetch-loop': scripted(
        "const again = () => fetch('/missing').then(again, again); for (let i = 0; i < 6; i++) again()",
      ),
      '/silent': () => {},
      '/frozen': '<!doctype html><script>for (;;);</script><p>Never shown</p>',
      '/freezes-later': scripted('setTimeout(() => { for (;;); }, 1500)'),
      '/slow-image': page(
        'Gallery',
        '<h1>Gallery</h1><p>Pictures of the fair.</p><img src="/silent">',
      ),
      '/memory': scripted('const kept = []; for (;;) kept.push(new Uint8Array(1 << 26).fill(1))'),
      '/log-flood': scripted("const text = 'x'.repeat(1 << 26); for (;;) console.log(text)"),
      '/huge-dom': scripted(
        "document.body.append(Object.assign(document.createElement('p'), { hidden: true, textContent: 'word '.repeat(2e6) }))",
      ),
      '/dialogs': scripted(
        "alert('Call us now'); confirm('Stay?'); open('/tall'); onbeforeunload = () => 'Stay'",
      ),
      '/loop': ({ request, response }) =>
        void response.writeHead(302, { location: `/loop?${request.url?.length}` }).end(),
      '/reloads': page('Live scores', '<h1>Live scores</h1><p>No match today.</p>', {
        head: '<meta http-equiv="refresh" content="5">',
      }),
      '/endless': endless,
      '/odd-text': scripted(
        "document.title = 'a\\0b\\ud800 <img src=x onerror=alert(1)>'; document.body.append('\\0\\udc00')",
      ),
      '/challenge': page(
        'Just a moment...',
        `<h1>hostile.example</h1><p>Verifying you are human. This may take a few seconds.</p>
        <script>const challenge = '${'0f3a'.repeat(30_000)}'</script>`,
      ),
    },
  },
};
