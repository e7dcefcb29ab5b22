import type { ComponentType, ReactElement } from 'react';
import { HostContext } from './context';
import type { ExposedProps, RemoteModule, RemoteModuleId, RemoteProps } from './interface';

/** Makes a component loadable by the shell, and lets everything inside it call `useHost`. */
export function expose<Id extends RemoteModuleId>(
  Feature: ComponentType<RemoteProps[Id]>,
  { hostVersion }: { hostVersion: number },
): RemoteModule<Id> {
  function Component(props: ExposedProps<Id>): ReactElement {
    return (
      <HostContext value={props.host}>
        <Feature {...props} />
      </HostContext>
    );
  }
  return { hostVersion, Component };
}
