import { answer, page, type Site } from '../site';

export const BAKERY = page(
  'Millbrook Bakery',
  `<h1>Millbrook Bakery</h1>
  <p>Sourdough, rye and cinnamon buns, baked every morning in our wood-fired oven.</p>
  <h2>Opening hours</h2><p>Tuesday to Saturday, 7:00 to 14:00. Closed on public holidays.</p>
  <p><a href="/menu">This week's loaves</a> · <a href="/visit">Find us</a></p>`,
  { head: '<meta name="description" content="A neighbourhood bakery.">', tint: '#8a4b1d' },
);

export const INVOICE_PDF = Buffer.from(
  '%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n',
);

export const HONEST_SITES: Record<string, Site> = {
  'bakery.example': { routes: { '*': BAKERY }, reputation: { engines: 0, analysedDaysAgo: 0 } },
  'canary.example': { routes: { '*': 'Up' } },
  'xn--bnk-qla.example': { routes: { '*': BAKERY } },
  'expired.example': { routes: { '*': BAKERY }, certificate: 'expired' },
  'self-signed.example': { routes: { '*': BAKERY }, certificate: 'self-signed' },
  'wrong-name.example': { routes: { '*': BAKERY }, certificate: 'wrong-name' },
  'files.example': {
    routes: {
      '/invoice.pdf': answer(200, { 'content-type': 'application/pdf' }, INVOICE_PDF),
      '/report': answer(
        200,
        {
          'content-type': 'text/html',
          'content-disposition': 'attachment; filename="report.html"',
        },
        BAKERY,
      ),
    },
  },
};
