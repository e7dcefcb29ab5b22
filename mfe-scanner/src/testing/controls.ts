import { fireEvent, screen } from '@testing-library/react';

export const enter = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

export const press = (name: string | RegExp) =>
  fireEvent.click(screen.getByRole('button', { name }));
