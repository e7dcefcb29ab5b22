export const BFF_URL = process.env.BFF_URL || 'http://127.0.0.1:3000';

/** A dev server's proxy entry for everything that the BFF answers. */
export const bffProxy = {
  context: ['/api', '/config.json'],
  target: BFF_URL,
  /**
   * @param {Error} _error
   * @param {import('node:http').IncomingMessage} _request
   * @param {import('node:http').ServerResponse} response
   */
  onError(_error, _request, response) {
    if (response.headersSent) return void response.destroy();
    response.writeHead(502, { 'Content-Type': 'text/plain' });
    response.end(`No BFF answers at ${BFF_URL}.`);
  },
};
