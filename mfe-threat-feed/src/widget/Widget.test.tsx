import { advance, mockApi, problem } from '@phishdown/sdk/testing';
import { fireEvent, render, screen } from '@testing-library/react';
import Widget from '../exposed/Widget';
import { listed, pageOf } from '../testing/fixtures';
import { readOptions } from './options';

const down = () => problem(503, 'down', 'Try later.');
const one = () => pageOf([listed('xn--bnk-qla.example', { unicode: 'bänk.example' })]);

async function show(answer) {
  jest.useFakeTimers();
  mockApi({ 'GET https://pd.example/api/domains?limit=5&q=nk': answer });
  const view = render(<Widget server="https://pd.example/" filter=" nk " />);
  await advance(0);
  return view;
}

test.each([
  [{}, { theme: 'auto', count: 5, filter: '' }],
  [
    { theme: ' DARK ', count: ' 7 ', filter: ' a ' },
    { theme: 'dark', count: 7, filter: 'a' },
  ],
  [
    { theme: 'pink', count: 'many' },
    { theme: 'auto', count: 5 },
  ],
  [{ count: '' }, { count: 5 }],
  [{ count: '-3' }, { count: 1 }],
  [{ count: 2.6 }, { count: 3 }],
  [{ count: '1e9' }, { count: 50 }],
])('reads %j as %j', (raw, options) => {
  expect(readOptions(raw)).toMatchObject(options);
});

test('with no provider, shows names as text and sends no cookies', async () => {
  const answer = jest.fn(one);
  await show(answer);
  expect(screen.getByRole('listitem')).toHaveTextContent('xn--bnk-qla.example (reads as bänk');
  expect(screen.getByRole('link')).toHaveAttribute('href', 'https://pd.example/threat-feed?q=nk');
  expect(answer.mock.calls[0][0].credentials).toBe('omit');
});

test('spells out an invisible character in a Unicode name', async () => {
  await show(() => pageOf([listed('xn--a.example', { unicode: 'a\u200Db.example' })]));
  expect(screen.getByRole('listitem')).toHaveTextContent('reads as a<U+200D>b.example');
});

test('says when nothing matches', async () => {
  await show(() => pageOf([]));
  expect(screen.getByText('No domains match the filter.')).toBeVisible();
});

test('offers a retry after a failure, and keeps its rows when a refresh fails', async () => {
  await show(jest.fn(down).mockImplementationOnce(down).mockImplementationOnce(one));
  fireEvent.click(screen.getByRole('button', { name: 'Retry' }));
  await advance(60_000);
  expect(screen.getByText('Not updating')).toBeVisible();
  expect(screen.getAllByRole('listitem')).toHaveLength(1);
});

test('stops polling when it is removed', async () => {
  const answer = jest.fn(one);
  (await show(answer)).unmount();
  await advance(120_000);
  expect(answer).toHaveBeenCalledTimes(1);
});
