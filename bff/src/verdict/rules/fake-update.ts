import { isAboutScams } from '../brand/page-kind';
import type { Rule } from '../rule';
import { ownCodeOf, type Subject } from '../subject';

const OUTDATED =
  /(?:browser|chrome|firefox|edge|safari|flash player|video player|java|windows)(?: version)? (?:is|may be) (?:\w+ )?(?:out of date|outdated)|(?:using|running) an? (?:older|outdated|old) (?:\w+ )?version|(?:critical|urgent|important|required) (?:\w+ ){0,2}update|update (?:is )?required|(?:must|need to) update|(?:browser|version) ist veraltet|navigateur (?:est obsolète|n.est pas à jour)|navegador (?:está )?des(?:actualiz|atualiz)ado/i;
const SOFTWARE =
  /\b(?:(?:google )?chrome|firefox|(?:microsoft )?edge|safari|flash player|video player|browser|navigateur|navegador)\b(?! (?:extension|add-on|plug))/i;
const PROGRAM =
  /\.(?:exe|msi|msix|dmg|pkg|apk|zip|iso|hta|vbs|bat|cmd|ps1|scr|jar|lnk|js)(?:[?#]|$)/i;
const SAVES_PROGRAM =
  /(?:\.download|location(?:\.href)?) ?= ?["'`][^"'`]{1,200}\.(?:exe|msi|msix|dmg|apk|zip|hta|vbs|js)["'`]/i;
const UPDATE_BUTTON =
  /^(?:update|install|download)\b.{0,30}$|aktualisieren|mettre à jour|actualizar|atualizar/i;
const LONGEST_NOTICE = 2000;

/** Where the page's update comes from, unless that is the software's maker. */
function sourceOfUpdate(subject: Subject): string | undefined {
  const { page, references } = subject;
  const link = page?.links.find((href) => PROGRAM.test(href));
  const makers =
    references?.others.filter(
      ({ address, links }) => links > 0 && address.landlords.length > 0 && !address.shared,
    ) ?? [];
  const isMakers = (href: string): boolean =>
    makers.some(({ address }) => href.includes(`${address.domain}/`));
  if (link && !isMakers(link)) return `link to ${link.split(/[?#]/, 1).join('').split('/').at(-1)}`;
  const saved = SAVES_PROGRAM.exec(ownCodeOf(subject))?.[0];
  if (saved) return `script "${saved}"`;
  // An honest site tells of an old browser too, but sends its visitor to the maker.
  const button =
    makers.length === 0 &&
    (references?.inside ?? 0) < 2 &&
    page?.buttons.find((label) => UPDATE_BUTTON.test(label));
  return button ? `button "${button}"` : undefined;
}

export const FAKE_UPDATE_RULES: Rule<Subject>[] = [
  {
    id: 'fake-update',
    group: 'impersonation',
    test(subject) {
      const { page, address } = subject;
      if (!page || address.residents.length > 0 || isAboutScams(page)) return null;
      const notice = [page, ...page.frames]
        .map(({ title, text }) => `${title}. ${text}`)
        .find((text) => text.length < LONGEST_NOTICE && OUTDATED.test(text) && SOFTWARE.test(text));
      const source = notice && sourceOfUpdate(subject);
      if (!notice || !source) return null;
      return {
        points: 60,
        description:
          "The page is a fake update: it says that the visitor's browser or player is out of date, and offers a program of its own.",
        evidence: `text "${OUTDATED.exec(notice)?.[0]}"; ${source}`,
      };
    },
  },
];
