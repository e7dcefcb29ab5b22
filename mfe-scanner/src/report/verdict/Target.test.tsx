import { region, showReport } from '../../testing/report';

test.each([
  [['Microsoft Safe Links'], 'Unwrapped from Microsoft Safe Links, which was not contacted'],
  [['Proofpoint', 'Google', 'Google'], 'Unwrapped from Proofpoint and Google, which were not'],
])('names the wrappers %p', async (names, text) => {
  await showReport({ wrappers: names.map((name) => ({ name, host: 'wrapper.example' })) });
  expect(region('Verdict')).toHaveTextContent(text);
});
