import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { Session } from './devtools';

function connect() {
  const [toBrowser, fromBrowser] = [new PassThrough(), new PassThrough()];
  const bytesOf = (...messages) =>
    Buffer.from(messages.map((each) => `${JSON.stringify(each)}\0`).join(''));
  return { browser: Session.connect(toBrowser, fromBrowser), fromBrowser, bytesOf };
}

test('messages arrive whole and in order, wherever the pipe cuts them', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: 'binary' })),
      fc.integer({ min: 1, max: 90 }),
      async (texts, size) => {
        const { browser, fromBrowser, bytesOf } = connect();
        const heard = [];
        browser.on('Log.entryAdded', ({ text }) => heard.push(text));
        const bytes = bytesOf(
          ...texts.map((text) => ({ method: 'Log.entryAdded', params: { text } })),
        );
        for (let at = 0; at < bytes.length; at += size)
          fromBrowser.write(bytes.subarray(at, at + size));
        await nextTurn();
        expect(heard).toEqual(texts);
      },
    ),
    { seed: 19, numRuns: 100 },
  ));

test("each call gets its own session's answer, and fails once its page has gone", async () => {
  const { browser, fromBrowser, bytesOf } = connect();
  const page = browser.attached('page');
  const worker = page.attached('worker');
  const calls = Promise.allSettled(
    [browser, page, page, worker].map((session) => session.send('Log.enable')),
  );
  fromBrowser.write(
    bytesOf(
      { sessionId: 'page', id: 1, error: { message: 'Refused.' } },
      { id: 1, result: { isFine: true } },
      { method: 'Target.detachedFromTarget', params: { sessionId: 'page' } },
    ),
  );

  expect((await calls).map(({ value, reason }) => value ?? reason.message)).toEqual([
    { isFine: true },
    'Refused.',
    'The target has gone.',
    'The target has gone.',
  ]);
  await expect(worker.send('Log.enable')).rejects.toThrow('The target has gone.');
});
