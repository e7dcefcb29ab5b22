import { loadRemote, registerRemotes } from '@module-federation/enhanced/runtime';
import { advance, mockApi, reply, testConfig } from '@phishdown/sdk/testing';
import { fireEvent, render, screen } from '@testing-library/react';
import { App } from '../App';

/** The props that each stand-in for an exposed module last received. */
export const received = {};

export function standIn(id: string, hostVersion = 1) {
  function Component(props) {
    Object.assign(received, { [id]: props });
    return <p>{id}</p>;
  }
  return { default: { hostVersion, Component } };
}

export const health = (canScan: boolean) => () =>
  reply(200, { status: 'ok', canScan, problems: [] });

export async function settle() {
  // The settings, then the remotes, each take a turn.
  for (let turn = 0; turn < 3; turn++) await advance(1);
}

/** Shows the shell at `path`. The calling test file must mock the federation runtime. */
export async function showApp(
  path,
  { load = standIn, config = () => reply(200, testConfig), routes = {} } = {},
) {
  jest.useFakeTimers();
  jest.mocked(registerRemotes).mockReset();
  jest
    .mocked(loadRemote)
    .mockReset()
    .mockImplementation(async (id) => load(id));
  mockApi({ 'GET /config.json': config, 'GET /api/health': health(true), ...routes });
  window.history.replaceState(null, '', path);
  render(<App />);
  await settle();
}

export async function press(name: string, role = 'button') {
  fireEvent.click(screen.getAllByRole(role, { name })[0]);
  await settle();
}
