import { currentPath, mockApi, problem, renderRemote, reply } from '@phishdown/sdk/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import ScanForm from '../exposed/ScanForm';
import { batchOf } from '../testing/batch';
import { enter, press } from '../testing/controls';
import { pendingScan, scannerInfo } from '../testing/fixtures';
import { fileOf, linkTo, transferOf } from '../testing/intake';

afterEach(() => sessionStorage.clear());

const SAFE_LINKS = { name: 'Microsoft Safe Links', host: 'eur01.safelinks.protection.outlook.com' };
const TWO = [linkTo('a.example'), linkTo('b.example', { isSchemeAssumed: true })];
const mail = {
  foundIn: null,
  subject: 'Your account',
  from: { name: 'Bank', address: 'help@bank.example' },
  replyTo: [{ name: null, address: 'thief@bad.example' }],
  repliesGoElsewhere: true,
  authentication: { spf: 'pass', dkim: null, dmarc: 'fail' },
};

async function showForm(found = {}, credits = {}) {
  const answers = {
    links: jest.fn(() => reply(200, { kind: 'text', links: TWO, mails: [], notes: [], ...found })),
    batch: jest.fn(() => reply(201, { ...batchOf([]), accessKey: 'k3' })),
    scan: jest.fn(() => reply(201, pendingScan)),
  };
  mockApi({
    'GET /api/scanner': () =>
      reply(200, { ...scannerInfo, credits: { ...scannerInfo.credits, ...credits } }),
    'POST /api/links': answers.links,
    'POST /api/batches': answers.batch,
    'POST /api/scan': answers.scan,
  });
  renderRemote(ScanForm, { onUrlChange: jest.fn(), onScanStart: jest.fn() });
  await screen.findByText(/\d \/ \d|Unlimited/);
  return answers;
}

const field = () => screen.getByLabelText('Target URL');
const drop = (...files) => fireEvent.drop(document.body, { dataTransfer: transferOf({ files }) });
const paste = (content) => fireEvent.paste(field(), { clipboardData: transferOf(content) });
const findings = () => screen.findByRole('region', { name: /links? in/ });

async function sentTo(route) {
  await waitFor(() => expect(route).toHaveBeenCalledTimes(1));
  return JSON.parse(route.mock.calls[0][0].body);
}

test('a dropped mail shows its sender, its checks and each link, and none can be clicked', async () => {
  const links = [
    linkTo('bad.example', {
      text: 'bank.example',
      namedSite: 'bank.example',
      wrappers: [SAFE_LINKS],
    }),
    linkTo('list.example', { isSelected: false, whyNotSelected: 'It would unsubscribe you.' }),
  ];
  const sent = await showForm({
    kind: 'mail',
    links,
    mails: [mail],
    notes: ['a.zip was not read.'],
  });
  drop(fileOf('scam.eml'));
  const view = await findings();
  expect(sent.links.mock.calls[0][0].body).toBe('bytes of scam.eml');
  expect(screen.getByRole('heading', { name: '2 links in scam.eml' })).toHaveFocus();
  for (const text of [
    'Bank <help@bank.example>',
    '<thief@bad.example>A reply would go to another domain',
    'SPFPassed',
    'DKIMNot recorded',
    'DMARCFailed The sender’s address may be forged.',
    'Its text names bank.example, but it leads to bad.example.',
    'Found in: Mail body',
    'Unwrapped from Microsoft Safe Links',
    'Not ticked: It would unsubscribe you.',
    'a.zip was not read.',
    'This costs 1 credit of the 17 you have left today.',
  ])
    expect(view).toHaveTextContent(text);
  expect(screen.getAllByRole('checkbox').map(({ checked }) => checked)).toEqual([true, false]);
  expect(within(view).queryByRole('link')).toBeNull();
});

test('a chosen file starts one private batch, and leaves the form’s choice alone', async () => {
  const sent = await showForm();
  fireEvent.change(document.querySelector('[type=file]'), { target: { files: [fileOf('a.csv')] } });
  await findings();
  enter('User Agent', 'mobile');
  press('Scan 2 Links');
  press(/Scan 2 Links|Starting/);
  expect(await sentTo(sent.batch)).toEqual({
    urls: ['https://a.example/', 'b.example/'],
    name: 'a.csv',
    userAgent: 'mobile',
    referrer: 'none',
    visibility: 'private',
  });
  await waitFor(() => expect(currentPath()).toBe('/batches/3?key=k3'));
  expect(JSON.parse(sessionStorage['phishdown.scanOptions']).visibility).toBe('public');
});

test('one ticked link is an ordinary scan, public if they choose so', async () => {
  const sent = await showForm();
  drop(fileOf('a.csv'));
  await findings();
  press('Select None');
  expect(screen.getByRole('button', { name: 'Scan 0 Links' })).toBeDisabled();
  fireEvent.click(screen.getByRole('checkbox', { name: 'https://b.example/' }));
  enter('Scan Visibility', 'public');
  press('Scan 1 Link');
  expect(await sentTo(sent.scan)).toMatchObject({ url: 'b.example/', visibility: 'public' });
});

test.each([
  ['a list', { text: 'a.example\nnonsense\nb.example' }, 'a.example\nnonsense', 'public'],
  ['a mail', { text: 'Dear Ann,\npay at a.example' }, 'Dear Ann,\npay', 'private'],
  ['HTML', { text: 'Pay', html: '<a href="https://a.example">Pay</a>' }, '<a href=', 'private'],
])('pasting %s', async (_name, content, body, visibility) => {
  const sent = await showForm();
  paste(content);
  await findings();
  expect(sent.links.mock.calls[0][0].body).toContain(body);
  expect(screen.getByLabelText('Scan Visibility')).toHaveValue(visibility);
});

test('two typed links are offered, and starting over gives the text back', async () => {
  const sent = await showForm();
  enter('Target URL', 'Bank.example: sign in at bad.example/a');
  press('Initiate Security Scan');
  await findings();
  expect(sent.scan).not.toHaveBeenCalled();
  press('Start Over');
  expect(await screen.findByLabelText('Target URL')).toHaveValue(
    'Bank.example: sign in at bad.example/a',
  );
  expect(field()).toHaveFocus();
});

test('a message’s only link is sent in its wrapper', async () => {
  const wrapped = `https://${SAFE_LINKS.host}/?url=https%3A%2F%2Fa.example%2F`;
  const sent = await showForm({ links: [linkTo('a.example', { wrappers: [SAFE_LINKS] })] });
  paste({ text: `Dear Ann,\nplease pay at ${wrapped}` });
  await findings();
  press('Scan 1 Link');
  expect((await sentTo(sent.scan)).url).toBe(wrapped);
});

test.each([
  [{}, 'you have only 17 left today', '17'],
  [{ isUnlimited: true }, 'A batch holds up to 1,000 links, and 5,000 are ticked.', '1,000'],
])('5,000 links with the credits %p are cut to what can be scanned', async (credits, why, most) => {
  const links = Array.from({ length: 5000 }, (_, index) => linkTo(`s${index}.example`));
  await showForm({ links }, credits);
  drop(fileOf('a.csv'));
  await findings();
  expect(screen.getAllByRole('checkbox')).toHaveLength(20);
  expect(screen.getByRole('alert')).toHaveTextContent(why);
  expect(screen.getByRole('button', { name: 'Scan 5,000 Links' })).toBeDisabled();
  press(`Keep the First ${most}`);
  expect(screen.getByRole('button', { name: `Scan ${most} Links` })).toBeEnabled();
});

test('a refused batch says why, and keeps the ticks', async () => {
  const sent = await showForm();
  sent.batch.mockReturnValue(problem(429, 'credits_spent', 'No credits are left.'));
  drop(fileOf('a.csv'));
  await findings();
  press('Scan 2 Links');
  expect(await screen.findByRole('alert')).toHaveTextContent('No credits are left.');
  expect(screen.getByRole('button', { name: 'Scan 2 Links' })).toBeEnabled();
});

test.each([
  [[fileOf('a.pdf', { size: 50 * 2 ** 20 })], 'a.pdf is 50 MB, and we read up to 40 MB', 0],
  [[fileOf('a'), fileOf('b')], 'One file at a time', 0],
  [[fileOf('dir', { arrayBuffer: () => Promise.reject(new Error()) })], 'It may be a folder', 0],
  [[fileOf('a.txt')], 'a.txt has no link that can be scanned. Line 1 is no link.', 1],
])('unusable drop %# says why, and keeps what was typed', async (files, message, uploads) => {
  const sent = await showForm({ links: [], notes: ['Line 1 is no link.'] });
  enter('Target URL', 'typed.example');
  drop(...files);
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
  expect(sent.links).toHaveBeenCalledTimes(uploads);
  expect(field()).toHaveValue('typed.example');
});

test('a paste that did not reach the server can be sent again, and an unreadable file cannot', async () => {
  const sent = await showForm();
  sent.links.mockReturnValueOnce(problem(422, 'unreadable', 'The PDF is locked.'));
  drop(fileOf('a.pdf'));
  expect(await screen.findByRole('alert')).toHaveTextContent(/The PDF is locked\.$/);
  sent.links.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  paste({ text: 'a.example\nb.example' });
  fireEvent.click(await screen.findByRole('button', { name: 'Try Again' }));
  expect(await findings()).toHaveTextContent('2 links in your text');
});
