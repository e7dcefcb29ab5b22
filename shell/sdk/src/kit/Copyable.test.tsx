import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expose } from '../host/expose';
import { renderRemote } from '../testing';
import { Copyable } from './Copyable';

// Like a page that is served over plain HTTP, jsdom has no `navigator.clipboard`.
function pressCopy() {
  const prompt = jest.spyOn(window, 'prompt').mockReturnValue(null);
  const { host } = renderRemote(expose(Copyable, { hostVersion: 1 }), {
    label: 'ID',
    value: 'PD-1',
  });
  fireEvent.click(screen.getByRole('button', { name: 'Copy ID' }));
  return { prompt, toast: host.toast };
}

test('with no clipboard, copies by the older command', async () => {
  const setData = jest.fn();
  jest
    .spyOn(document, 'execCommand')
    .mockImplementation(() => !fireEvent.copy(document, { clipboardData: { setData } }));
  const { prompt, toast } = pressCopy();
  await waitFor(() => expect(toast).toHaveBeenCalled());
  expect(prompt).not.toHaveBeenCalled();
  // The visitor's own copying is left alone afterwards.
  fireEvent.copy(document, { clipboardData: { setData } });
  expect(setData.mock.calls).toEqual([['text/plain', 'PD-1']]);
});

test('where that fails too, offers the text in a prompt', async () => {
  const { prompt, toast } = pressCopy();
  await waitFor(() => expect(prompt).toHaveBeenCalledWith('Copy this text:', 'PD-1'));
  expect(toast).not.toHaveBeenCalled();
});
