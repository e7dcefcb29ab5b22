/** A provider that has said how it wants to be told. With no `email`, it reads only its form. */
export interface Provider {
  name: string;
  formUrl: string;
  email?: string;
  /** The shared hosts that it runs, and the domains of its mailboxes. Each takes in its subdomains. */
  domains: string[];
  /** How registries name it, where they give no mailbox. */
  knownAs?: RegExp;
}

export const PROVIDERS: Provider[] = [
  {
    name: 'Cloudflare',
    formUrl: 'https://abuse.cloudflare.com/',
    domains: ['cloudflare.com', 'pages.dev', 'workers.dev', 'r2.dev', 'trycloudflare.com'],
    knownAs: /^cloudflare/i,
  },
  {
    name: 'Google Cloud',
    formUrl: 'https://support.google.com/code/contact/cloud_platform_report',
    domains: ['appspot.com', 'web.app', 'firebaseapp.com', 'run.app', 'googleapis.com'],
    knownAs: /^google\b/i,
  },
  {
    name: 'Google',
    formUrl: 'https://safebrowsing.google.com/safebrowsing/report_phish/',
    domains: [
      'sites.google.com',
      'docs.google.com',
      'drive.google.com',
      'script.google.com',
      'forms.gle',
      'blogspot.com',
    ],
  },
  {
    name: 'GoDaddy',
    formUrl: 'https://legalportal.godaddy.com/abuse/phishing',
    domains: ['godaddy.com', 'godaddysites.com'],
    knownAs: /^godaddy/i,
  },
  {
    name: 'Namecheap',
    formUrl: 'https://support.namecheap.com/index.php?/Tickets/Submit',
    email: 'abuse@namecheap.com',
    domains: ['namecheap.com'],
  },
  {
    name: 'Vercel',
    formUrl: 'https://vercel.com/abuse',
    domains: ['vercel.com', 'vercel.app'],
    knownAs: /^vercel/i,
  },
  {
    name: 'GitHub',
    formUrl: 'https://support.github.com/contact/report-abuse',
    domains: ['github.com', 'github.io', 'githubusercontent.com'],
    knownAs: /^github/i,
  },
  {
    name: 'Netlify',
    formUrl: 'https://www.netlify.com/abuse/',
    email: 'fraud@netlify.com',
    domains: ['netlify.com', 'netlify.app'],
  },
  {
    name: 'Microsoft',
    formUrl: 'https://msrc.microsoft.com/report/abuse',
    domains: [
      'microsoft.com',
      'windows.net',
      'azurewebsites.net',
      'azurestaticapps.net',
      'sharepoint.com',
      'office.com',
      'cloud.microsoft',
      'live.com',
    ],
    knownAs: /^microsoft/i,
  },
  {
    name: 'Dynadot',
    formUrl: 'https://www.dynadot.com/report-abuse',
    domains: ['dynadot.com'],
    knownAs: /^dynadot/i,
  },
  {
    name: 'PublicDomainRegistry',
    formUrl: 'https://publicdomainregistry.com/process-for-handling-abuse/',
    domains: ['publicdomainregistry.com'],
    knownAs: /publicdomainregistry|^pdr ltd/i,
  },
];
