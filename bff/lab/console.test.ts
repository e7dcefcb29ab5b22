import { startConsole } from './console';

test("the console publishes an appeal's TXT record, and no other", async () => {
  const lab = {
    sites: new Map(),
    texts: new Map(),
    smtp: { inbox: [] },
    telegram: { messages: [] },
  };
  const { url, close } = await startConsole(lab);
  const add = async (name, value) =>
    (
      await fetch(`${url}/txt`, { method: 'POST', body: new URLSearchParams({ name, value }) })
    ).text();
  try {
    await add('shop.example', 'phishdown-appeal=a1');
    const page = await add('_phishdown.shop.example', 'phishdown-appeal=a1');
    expect([...lab.texts]).toEqual([['_phishdown.shop.example', ['phishdown-appeal=a1']]]);
    expect(page).toContain('_phishdown.shop.example TXT phishdown-appeal=a1');
  } finally {
    await close();
  }
});
