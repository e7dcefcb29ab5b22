import { wordsOf } from '../../brands/words';
import type { PageContent } from '../../capture/page/types';

/** Words that a brand's own sign-in page puts around its name. */
export const FILLER = new Set(
  `log in on sign login logon signin to your my the a or and of for up account accounts online banking
  bank secure security welcome home page official site website verify verification confirm confirmation
  update id wallet app web mail email webmail access portal customer client service services support help
  center centre payment billing card tracking track package parcel delivery restore recovery recover
  connect suite live start com inc business personal required alert notice password identity document
  documents shared file cloud anmelden anmeldung konto bei ihrem mein connexion se connecter identifiez
  vous compte espace votre iniciar inicia sesion cuenta en de tu entrar acesse conta sua accedi accesso
  member members user users internet digital mobile enter please logo sso single authentication
  register registration create new forgot reset two factor step request download privacy terms signon inloggen bij mijn logowanie zaloguj вход ログイン 登录 로그인`.split(
    /\s+/,
  ),
);
export const TITLE_PARTS = /\s[-–—|·•:»/>]\s|[|｜·•»]|:\s/;
export const COPYRIGHT = /(?:©|\(c\)|copyright)[^a-z]{0,24}(?:by )?([^.|©]{2,40})/gi;

/** Kinds of organisation whose accounts are worth stealing, and whose names no hobbyist gives an app. */
export const INSTITUTION =
  /\b(?:\w*bank(?:en|a|as[ıi]|asi)?|banc[ao]|banque|credit union|f?cu|building society|savings|bancorp|trust company|sparkasse|caisse|caja|caixa|cassa|cooperativa|insurance|assurances?|mutuelle|versicherung|seguros|securities|brokerage|pension|superannuation|financial|universit\w+|universidade?|college|academie|ministry|ministere|ministerio|revenue|telecom\w*|broadband|airlines|airways|postal|wireless|energy|electric|utilities|stadtwerke|hospital)\b|銀行|银行|信用金庫|証券|은행|банк/;
const LEGAL_FORM = new Set(
  'inc ltd llc llp plc gmbh ag sa spa bv nv co corp corporation company limited group na all rights reserved'.split(
    ' ',
  ),
);
const MOST_WORDS = 7;

/** A name that a page goes by. */
export interface PageName {
  text: string;
  words: string[];
  /** Where it stands, quoted. */
  places: string[];
}

/** The names in a page's title, site name, first headings, logo and copyright notice. Those in most places come first. */
export function namesOn(page: PageContent): PageName[] {
  const logos = page.assets
    .filter(({ tag }) => tag === 'image')
    .slice(0, 6)
    .filter(({ url, alt }, at) => at === 0 || /logo|brand/i.test(`${alt} ${url.slice(0, 200)}`));
  const places: [place: string, texts: string[]][] = [
    ['title', page.title.split(TITLE_PARTS)],
    ['site name', [siteNameOf(page)]],
    ['heading', page.headings.slice(0, 2)],
    [
      'picture text',
      page.pictureLines
        .filter(({ isAboveForm }) => isAboveForm)
        .slice(0, 1)
        .map(({ text }) => text),
    ],
    ['logo', logos.map(({ alt }) => alt)],
    [
      'copyright notice',
      [...page.text.matchAll(COPYRIGHT)].slice(0, 3).map(([, holder = '']) => holder),
    ],
  ];
  const names: PageName[] = [];
  for (const [place, texts] of places) {
    for (const text of texts.map(withoutFiller).filter(Boolean)) {
      const words = wordsOf(text);
      const key = words.join('');
      const same = names.find(
        (name) => isPartOf(name.words.join(''), key) || isPartOf(key, name.words.join('')),
      );
      if (!same) names.push({ text, words, places: [`${place} "${text}"`] });
      else if (!same.places.some((quote) => quote.startsWith(place)))
        same.places.push(`${place} "${text}"`);
    }
  }
  return names.sort((a, b) => b.places.length - a.places.length);
}

export function siteNameOf({ meta }: PageContent): string {
  return meta.get('og:site_name') ?? meta.get('application-name') ?? '';
}

function isPartOf(part: string, whole: string): boolean {
  return part === whole || (part.length >= 5 && whole.includes(part));
}

/** "Welcome to Valley Bank Online" is "Valley Bank". Empty if no name is left, or a whole sentence. */
function withoutFiller(text: string): string {
  const tokens = text.split(/\s+/, 30);
  const isFiller = (token: string): boolean =>
    wordsOf(token).every(
      (word) => FILLER.has(word) || LEGAL_FORM.has(word) || /^\d{4}$/.test(word),
    );
  const isPartOfName = (token: string): boolean => !isFiller(token) || /^bank\W?$/i.test(token);
  const name = tokens.slice(tokens.findIndex(isPartOfName), tokens.findLastIndex(isPartOfName) + 1);
  if (name.every(isFiller) || name.length > MOST_WORDS) return '';
  return name
    .join(' ')
    .replace(/[.,:!]$/, '')
    .slice(0, 60);
}
