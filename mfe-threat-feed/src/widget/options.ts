export type WidgetTheme = 'auto' | 'light' | 'dark';

export interface WidgetOptions {
  theme: WidgetTheme;
  count: number;
  filter: string;
}

/** As a site's author may write them, in attributes or props. */
export interface RawOptions {
  theme?: string | null;
  count?: string | number | null;
  filter?: string | null;
}

export const DEFAULT_OPTIONS: WidgetOptions = { theme: 'auto', count: 5, filter: '' };
export const MAX_COUNT = 50;

/** Never fails: a slip in someone else's page should still leave them a working widget. */
export function readOptions(raw: RawOptions): WidgetOptions {
  const theme = raw.theme?.trim().toLowerCase();
  const count = Math.round(Number.parseFloat(String(raw.count)));
  return {
    theme: theme === 'light' || theme === 'dark' ? theme : DEFAULT_OPTIONS.theme,
    count: Number.isNaN(count) ? DEFAULT_OPTIONS.count : Math.min(Math.max(count, 1), MAX_COUNT),
    filter: raw.filter?.trim() ?? DEFAULT_OPTIONS.filter,
  };
}
