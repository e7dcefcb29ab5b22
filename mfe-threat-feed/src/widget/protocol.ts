// What the loader and the framed page agree on.

/** Each is a `data-` attribute of the script tag, and a parameter of the framed page. */
export const OPTION_NAMES = ['theme', 'count', 'filter'] as const;

export const HEIGHT_MESSAGE = 'phishdown:height';

export interface HeightMessage {
  type: typeof HEIGHT_MESSAGE;
  height: number;
}

export const CORNER_RADIUS = '12px';
