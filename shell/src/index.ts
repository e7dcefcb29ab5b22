// Shared modules load asynchronously, so nothing that uses React can be in the entry itself.
import('./bootstrap').catch((error: unknown) => {
  console.error(error);
  document.body.textContent = 'This page could not be loaded. Check your connection and reload.';
});
