import { isOnDomains } from '../../urls/host';

/** A provider's own way of taking reports. With no `email`, it reads only its form. */
export interface Provider {
  name: string;
  formUrl?: string;
  email?: string;
  /** The shared hosts that it runs. Each takes in its subdomains. */
  hosts?: string[];
  /** A registry's contact at one of these gives way to the above. Never list one where the public has mailboxes. */
  mailDomains?: string[];
  /** Its whole name in registries, in lower case and without the legal form. */
  knownAs?: string[];
}

const LEGAL_FORMS = new Set(['inc', 'llc', 'ltd', 'limited', 'corp', 'corporation']);

const PROVIDERS: Provider[] = [
  {
    name: 'Cloudflare',
    formUrl: 'https://abuse.cloudflare.com/',
    hosts: ['pages.dev', 'workers.dev', 'r2.dev', 'trycloudflare.com'],
    mailDomains: ['cloudflare.com'],
    knownAs: ['cloudflare', 'cloudflarenet'],
  },
  {
    name: 'Google Cloud',
    formUrl: 'https://support.google.com/code/contact/cloud_platform_report',
    hosts: ['appspot.com', 'web.app', 'firebaseapp.com', 'run.app', 'googleapis.com'],
    mailDomains: ['google.com'],
    knownAs: ['google', 'google cloud'],
  },
  {
    name: 'Google',
    formUrl: 'https://safebrowsing.google.com/safebrowsing/report_phish/',
    hosts: [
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
    hosts: ['godaddysites.com'],
    mailDomains: ['godaddy.com'],
    knownAs: ['godaddy', 'godaddy com'],
  },
  {
    name: 'Namecheap',
    formUrl: 'https://support.namecheap.com/index.php?/Tickets/Submit',
    email: 'abuse@namecheap.com',
    mailDomains: ['namecheap.com'],
    knownAs: ['namecheap'],
  },
  {
    name: 'Vercel',
    formUrl: 'https://vercel.com/abuse',
    hosts: ['vercel.app'],
    mailDomains: ['vercel.com'],
    knownAs: ['vercel'],
  },
  {
    name: 'GitHub',
    formUrl: 'https://support.github.com/contact/report-abuse',
    hosts: ['github.com', 'github.io', 'githubusercontent.com'],
    mailDomains: ['github.com'],
    knownAs: ['github'],
  },
  {
    name: 'Netlify',
    formUrl: 'https://www.netlify.com/abuse/',
    email: 'fraud@netlify.com',
    hosts: ['netlify.app'],
    mailDomains: ['netlify.com'],
  },
  {
    name: 'Microsoft',
    formUrl: 'https://msrc.microsoft.com/report/abuse',
    hosts: [
      'windows.net',
      'azurewebsites.net',
      'azurestaticapps.net',
      'sharepoint.com',
      'office.com',
      'cloud.microsoft',
      'onedrive.live.com',
    ],
    mailDomains: ['microsoft.com'],
    knownAs: ['microsoft'],
  },
  {
    name: 'Dynadot',
    formUrl: 'https://www.dynadot.com/report-abuse',
    mailDomains: ['dynadot.com'],
    knownAs: ['dynadot'],
  },
  {
    name: 'PublicDomainRegistry',
    formUrl: 'https://publicdomainregistry.com/process-for-handling-abuse/',
    mailDomains: ['publicdomainregistry.com'],
    knownAs: ['pdr', 'pdr d b a publicdomainregistry com'],
  },
  {
    name: 'Weebly',
    formUrl: 'https://www.weebly.com/spam',
    email: 'abuse@weebly.com',
    hosts: ['weebly.com', 'weeblysite.com'],
  },
  {
    name: 'Wix',
    formUrl: 'https://www.wix.com/about/abuse',
    email: 'abuse@wix.com',
    hosts: ['wixsite.com', 'wixstudio.com'],
  },
  {
    name: 'Squarespace',
    email: 'abuse-network@squarespace.com',
    hosts: ['squarespace.com'],
  },
  { name: 'Square', email: 'spoof@squareup.com', hosts: ['square.site'] },
  { name: 'Webflow', email: 'support@webflow.com', hosts: ['webflow.io'] },
  { name: 'Render', email: 'abuse@render.com', hosts: ['onrender.com'] },
  { name: 'Surge', email: 'support@surge.sh', hosts: ['surge.sh'] },
  { name: 'Fly.io', email: 'abuse@fly.io', hosts: ['fly.dev'] },
];

export function providerHosting(platform: string): Provider | undefined {
  return PROVIDERS.find(({ hosts = [] }) => isOnDomains(platform, hosts));
}

export function providerWithMailAt(domain: string): Provider | undefined {
  return PROVIDERS.find(({ mailDomains = [] }) => isOnDomains(domain, mailDomains));
}

export function providerNamed(name: string): Provider | undefined {
  const words = name.toLowerCase().split(/[^\p{L}\p{N}]+/u);
  const bare = words.filter((word) => word && !LEGAL_FORMS.has(word)).join(' ');
  return PROVIDERS.find(({ knownAs }) => knownAs?.includes(bare));
}
