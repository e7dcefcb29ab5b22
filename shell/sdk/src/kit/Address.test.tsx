import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Address } from './Address';

const host = { name: 'bank.example.bad.example', domain: 'bad.example', unicode: null };

test.each([
  'https://bank.example.bad.example/bad.example',
  'https://bad.example@bank.example.bad.example:8443/',
  'https://bank.example.bad.example/?u=pat@mail.example',
])('marks only the registrable domain of %s', (url) => {
  const { container } = render(<Address url={url} host={host} />);
  const marked = container.querySelector('b');
  expect(container.textContent).toBe(url);
  expect(marked.textContent).toBe('bad.example');
  expect(marked.previousSibling.textContent).toBe('bank.example.');
  expect(marked.closest('bdi')).toHaveAttribute('dir', 'ltr');
});

test('gives both spellings of a Unicode name', () => {
  const name = 'xn--bnk-qla.example';
  const { container } = render(
    <Address url={`https://${name}/`} host={{ name, domain: name, unicode: 'bänk.example' }} />,
  );
  expect(container).toHaveTextContent(`https://${name}/ (reads as bänk.example)`);
});

test('spells out an invisible character in a Unicode name', () => {
  const { container } = render(
    <Address url="https://xn--a.example/" host={{ ...host, unicode: 'a\u200Db.example' }} />,
  );
  expect(container).toHaveTextContent('reads as a<U+200D>b.example');
});

test('cuts a long path but never the host, and shows all on request', async () => {
  const url = `https://${'x'.repeat(500)}@${host.name}/${'a'.repeat(500)}`;
  const { container } = render(<Address url={url} host={host} />);
  expect(container).toHaveTextContent(host.name);
  expect(container).not.toHaveTextContent(url);
  await userEvent.click(screen.getByRole('button', { name: 'Show full address' }));
  expect(container).toHaveTextContent(url);
});
