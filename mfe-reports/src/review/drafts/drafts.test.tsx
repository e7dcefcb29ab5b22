import { problem, reply } from '@phishdown/sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { drafts, openCase } from '../../testing/fixtures';
import { bodiesOf, confirm, press, showReview } from '../../testing/review';

const [toHost, toRegistrar] = drafts.drafts;
const forPage = { ...drafts, scope: 'page', drafts: [{ ...toHost, text: 'Remove the page.' }] };

const draftTo = async (name) => within(await screen.findByRole('group', { name }));
const textTo = async (name) => (await draftTo(name)).getByLabelText('Text');
const pressIn = async (name, label) => userEvent.click((await draftTo(name)).getByText(label));
const isGuarded = () => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));

function show(routes = {}) {
  const approve = jest.fn(() => reply(200, openCase));
  const all = {
    'GET /cases/5/drafts?scope=page': () => reply(200, forPage),
    'GET /cases/5/drafts?scope=host': () => reply(200, drafts),
    'POST /cases/5/approve-drafts': approve,
    ...routes,
  };
  return { ...showReview(all, { path: '/review?case=5' }), approve };
}

async function approveCase() {
  await press('Approve');
  await confirm('Approve');
}

async function add(name, address) {
  await press('Add Recipient');
  await userEvent.keyboard(`${name}{Tab}${address}{Enter}`);
}

test('approving sends the edited, the added and the dropped', async () => {
  const { approve } = show();
  await userEvent.type(await textTo('Lab Hosting'), ' Now.');
  await pressIn('Lab Names', 'Drop');
  await add('CERT', 'cert@cert.example');
  expect(await textTo('CERT')).toHaveValue('We saw this.');
  await press('Approve These Notices');
  expect(screen.getByRole('dialog')).toHaveTextContent(
    /whole domain.*Lab Hosting \(edited\).*CERT.*DroppedLab Names/,
  );
  await confirm('Approve These Notices');
  await waitFor(() => expect(isGuarded()).toBe(false));
  const cert = { role: 'other', recipient: 'CERT', email: 'cert@cert.example', formUrl: null };
  expect(bodiesOf(approve)).toEqual([
    {
      scope: 'host',
      drafts: [
        { ...toHost, text: 'Remove the site. Now.' },
        { ...cert, ...drafts.templates.other },
      ],
      dropped: [toRegistrar.email, toRegistrar.formUrl],
    },
  ]);
});

test('a mailbox that is dropped in one role is still written to in the other', async () => {
  const both = [toHost, { ...toRegistrar, email: toHost.email, formUrl: null }];
  const { approve } = show({
    'GET /cases/5/drafts': () => reply(200, { ...drafts, drafts: both }),
  });
  await pressIn('Lab Names', 'Drop');
  await approveCase();
  expect(bodiesOf(approve)).toEqual([{ scope: 'host', drafts: [toHost], dropped: [] }]);
});

test('each scope has its own wording, and a switch loses neither', async () => {
  const { approve } = show();
  await userEvent.type(await textTo('Lab Hosting'), '!');
  await press('The reported pages', 'radio');
  await screen.findByDisplayValue('Remove the page.');
  expect(screen.getByText(/returns if you switch back/)).toBeVisible();
  await press('The whole domain', 'radio');
  await screen.findByDisplayValue('Remove the site.!');
  await press('The reported pages', 'radio');
  await screen.findByDisplayValue('Remove the page.');
  await approveCase();
  expect(bodiesOf(approve)).toEqual([{ scope: 'page', drafts: forPage.drafts, dropped: [] }]);
});

test('the whole domain cannot be chosen where the server says why not', async () => {
  show({ 'GET /cases/5/drafts': () => reply(200, { ...forPage, whyNotHost: 'It is shared.' }) });
  expect(await screen.findByText('It is shared.')).toBeVisible();
  expect(screen.getByLabelText('The whole domain')).toBeDisabled();
  expect(screen.getByLabelText('The reported pages')).toBeChecked();
});

test('edits outlast a drop, a refusal and a reload', async () => {
  const { unmount } = show({ 'POST /cases/5/approve-drafts': () => problem(503, 'busy', 'No.') });
  await userEvent.type(await textTo('Lab Hosting'), '!');
  await pressIn('Lab Hosting', 'Drop');
  await pressIn('Lab Hosting', 'Restore');
  await approveCase();
  expect(await screen.findByRole('alert')).toHaveTextContent('503: No.');
  expect(isGuarded()).toBe(true);
  unmount();
  show();
  expect(await textTo('Lab Hosting')).toHaveValue('Remove the site.!');
});

test('edits are undone only after a question', async () => {
  show();
  await userEvent.type(await textTo('Lab Hosting'), '!');
  await press('Undo Edits');
  await confirm('Undo Edits');
  expect(await textTo('Lab Hosting')).toHaveValue(toHost.text);
  expect(isGuarded()).toBe(false);
});

test('an empty text, or no recipient, is named and not sent', async () => {
  const { approve } = show();
  await userEvent.clear(await textTo('Lab Names'));
  await approveCase();
  expect(await screen.findByRole('alert')).toHaveTextContent('Lab Names: The text is required.');
  await confirm('Cancel');
  for (const name of ['Lab Hosting', 'Lab Names']) await pressIn(name, 'Drop');
  await approveCase();
  expect(await screen.findByRole('alert')).toHaveTextContent('The case must have a recipient.');
  expect(approve).not.toHaveBeenCalled();
});

test.each([
  ['nobody', 'must be an e-mail address'],
  ['ftp://cert.example/', 'must be an http or https address'],
  ['ABUSE@hosting.example', 'among the recipients already'],
])('the recipient %s is not added', async (address, fault) => {
  show();
  await add('CERT', address);
  expect(screen.getByRole('alert')).toHaveTextContent(fault);
});

test('a failed look-up is told, and can be repeated', async () => {
  const answer = jest
    .fn(() => reply(200, drafts))
    .mockReturnValueOnce(reply(200, { ...drafts, isComplete: false, drafts: [toHost] }));
  show({ 'GET /cases/5/drafts': answer });
  await press('Look Again');
  await draftTo('Lab Names');
  expect(screen.queryByText('A recipient may be missing')).toBeNull();
});

test('a case can be approved though its drafts cannot be loaded', async () => {
  const plain = jest.fn(() => reply(200, openCase));
  show({
    'GET /cases/5/drafts': () => problem(503, 'busy', 'No.'),
    'POST /cases/5/approve': plain,
  });
  await screen.findByText('The notices could not be drafted');
  await approveCase();
  expect(plain).toHaveBeenCalledTimes(1);
});
