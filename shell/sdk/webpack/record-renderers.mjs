// A remote's copy of react-refresh starts after React, and looks for it in `hook.renderers`.
// Only the DevTools extension fills that map, so without this a remote would not hot-reload.
const hook = globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__;
const inject = hook.inject.bind(hook);

hook.inject = (renderer) => {
  const id = inject(renderer);
  hook.renderers.set(id, renderer);
  return id;
};
