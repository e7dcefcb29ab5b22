import {
  Button,
  color,
  Eyebrow,
  Field,
  fontSize,
  Grid,
  Input,
  Mono,
  Muted,
  Panel,
  radius,
  Row,
  SelectField,
  Stack,
  useApi,
  useCopy,
  useSettled,
} from '@phishdown/sdk';
import { CodeXml, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { DEFAULT_OPTIONS, MAX_COUNT, readOptions, type WidgetTheme } from '../../widget/options';
import { Widget } from '../../widget/Widget';
import { TYPING_PAUSE_MS } from '../../filter/use-filter';
import { snippetFor } from './snippet';

const THEMES: Record<WidgetTheme, string> = { auto: 'Automatic', light: 'Light', dark: 'Dark' };

const Snippet = styled(Mono)`
  padding: 0.75rem;
  border: 1px solid ${color.line};
  border-radius: ${radius.md};
  background: ${color.inset};
  font-size: ${fontSize.xs};
  user-select: all;
`;

export function EmbedPanel(): ReactElement {
  const copy = useCopy();
  const server = new URL(useApi().url('/'), window.location.href).href.slice(0, -1);
  const [theme, setTheme] = useState(DEFAULT_OPTIONS.theme);
  const [count, setCount] = useState(String(DEFAULT_OPTIONS.count));
  const [filter, setFilter] = useState(DEFAULT_OPTIONS.filter);
  const snippet = snippetFor(server, readOptions({ theme, count, filter }));
  const copySnippet = (): void =>
    void copy(snippet, 'Snippet Copied', 'Paste it where the widget should appear.');

  return (
    <Panel icon={CodeXml} title="Embed">
      <Grid $min="22rem" $gap={6}>
        <Stack>
          <Muted>
            Show the newest domains on your own site with one tag. The widget sets no cookies and
            takes the width that you give it.
          </Muted>
          <Grid $min="7.5rem" $gap={3}>
            <SelectField label="Theme" options={THEMES} value={theme} onChange={setTheme} />
            <Field label="Count">
              {(id) => (
                <Input
                  id={id}
                  type="number"
                  min={1}
                  max={MAX_COUNT}
                  value={count}
                  onChange={(event) => setCount(event.target.value)}
                />
              )}
            </Field>
            <Field label="Name contains">
              {(id) => (
                <Input
                  id={id}
                  placeholder="Anything"
                  autoCapitalize="none"
                  spellCheck={false}
                  value={filter}
                  onChange={(event) => setFilter(event.target.value)}
                />
              )}
            </Field>
          </Grid>
          <Snippet as="code">{snippet}</Snippet>
          <Row>
            <Button $size="sm" onClick={copySnippet}>
              <Copy size={15} /> Copy Snippet
            </Button>
          </Row>
        </Stack>
        <Stack $gap={1.5}>
          <Eyebrow>Live preview</Eyebrow>
          <Widget
            server={server}
            theme={theme}
            count={useSettled(count, TYPING_PAUSE_MS)}
            filter={useSettled(filter, TYPING_PAUSE_MS)}
          />
        </Stack>
      </Grid>
    </Panel>
  );
}
