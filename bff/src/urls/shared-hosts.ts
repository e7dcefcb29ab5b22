import { parse } from 'tldts';
import { NAME_GATEWAYS, suffixesOf } from './host';
import { CENTRALNIC_SUFFIXES } from './centralnic';

/** Platforms that give each customer a subdomain, but are not reliably on the Public Suffix List. */
const BY_SUBDOMAIN = new Set(
  `weebly.com weeblysite.com wordpress.com tumblr.com substack.com medium.com godaddysites.com
  square.site squarespace.com mystrikingly.com jimdofree.com jimdosite.com site123.me webnode.page
  yolasite.com ucoz.net ucoz.ru tilda.ws 000webhostapp.com glitch.me gitbook.io webflow.io
  hostingersite.com mybluehost.me myportfolio.com neocities.org bearblog.dev hashnode.dev ghost.io
  surge.sh wixsite.com wixstudio.com zapier.app teachable.com boxmode.io ukit.me w3spaces.com
  serv00.net infinityfreeapp.com rf.gd epizy.com great-site.net wuaze.com free.nf kesug.com
  liveblog365.com sharepoint.com web.core.windows.net ipfs.dweb.link ipfs.w3s.link ipfs.nftstorage.link
  backblazeb2.com aliyuncs.com myqcloud.com sslip.io nip.io tw1.ru swtest.ru daftpage.com
  livejournal.com over-blog.com hatenablog.com tistory.com odoo.com activehosted.com dorik.io
  webnode.fr zya.me ubpages.com renderforestsites.com webwave.dev temporary.site studio.site gator.site webcindario.com
  hyperphp.com pantheonsite.io forms.app typeform.com wufoo.com formstack.com paperform.co fillout.com
  notion.site carrd.co readme.io mintlify.app`
    .split(/\s+/)
    .concat(NAME_GATEWAYS),
);

/** Hosts on which each customer gets a path. */
const BY_PATH = new Set(
  `sites.google.com docs.google.com drive.google.com script.google.com forms.gle storage.googleapis.com
  firebasestorage.googleapis.com forms.office.com sway.office.com sway.cloud.microsoft
  forms.cloud.microsoft onedrive.live.com express.adobe.com new.express.adobe.com acrobat.adobe.com
  indd.adobe.com gist.github.com raw.githubusercontent.com s3.amazonaws.com telegra.ph linktr.ee
  bio.link beacons.ai jotform.com form.jotform.com tally.so ipfs.io gateway.ipfs.io dweb.link
  cloudflare-ipfs.com cf-ipfs.com gateway.pinata.cloud w3s.link nftstorage.link ipfs.fleek.co
  unbouncepages.com forms.clickup.com my.forms.app surveyheart.com jemi.so www.hopp.bio link.space share.hsforms.com
  share-eu1.hsforms.com eu.jotform.com form.123formbuilder.com www.cognitoforms.com forms.zohopublic.com
  forms.zohopublic.eu www.surveymonkey.com forms.yandex.ru forms.monday.com forms.microsoft.com`.split(
    /\s+/,
  ),
);

const SHORTENERS = new Set(
  `bit.ly t.co tinyurl.com t.ly is.gd v.gd cutt.ly rb.gy rebrand.ly ow.ly buff.ly goo.gl shorturl.at
  s.id lnkd.in tiny.cc qrco.de q-r.to l.ead.me u.to clck.ru urlz.fr shorturl.gg surl.li`.split(
    /\s+/,
  ),
);

/** The platforms that we know, in addition to those on the Public Suffix List. */
export const PLATFORMS = [...BY_SUBDOMAIN, ...BY_PATH];
/** The platforms, and every name that has one as a subdomain. */
export const ABOVE_PLATFORMS = new Set(PLATFORMS.flatMap(suffixesOf));

export interface SharedHost {
  platform: string;
  /** What tells one customer from another. */
  tenancy: 'subdomain' | 'path';
}

/** The platform, when this host is a place where anyone can publish. */
export function sharedHostOf(hostname: string): SharedHost | null {
  if (BY_PATH.has(hostname)) return { platform: hostname, tenancy: 'path' };
  const known = suffixesOf(hostname)
    .slice(1)
    .find((suffix) => BY_SUBDOMAIN.has(suffix));
  if (known) return hostname === `www.${known}` ? null : { platform: known, tenancy: 'subdomain' };
  const { isPrivate, publicSuffix, domain } = parse(hostname, {
    allowPrivateDomains: true,
    extractHostname: false,
  });
  const isTenant =
    isPrivate &&
    publicSuffix &&
    !CENTRALNIC_SUFFIXES.includes(publicSuffix) &&
    domain &&
    !/^(?:service\.)?go[vb]\.|^(?:[a-z]{2}\.(?:com|net|org)|com\.[a-z]{2}|googleapis\.com)$/.test(
      publicSuffix,
    );
  return isTenant ? { platform: publicSuffix, tenancy: 'subdomain' } : null;
}

export function isShortener(hostname: string): boolean {
  return SHORTENERS.has(hostname.replace(/^www\./, ''));
}
