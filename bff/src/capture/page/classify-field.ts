import type { FieldKind } from '@phishdown/contract';
import type { Field } from './types';

const SEED =
  /(?:seed|recovery|secret|backup|wallet|mnemonic) ?(?:recovery )?(?:phrase|words)|mnemonic|\b(?:12|24)[ -]words?\b|private ?key|keystore|frase (?:semilla|de recupera)|phrase de récupération|wiederherstellungsphrase|frase di recupero|herstelzin|助记词|сид.фраза|リカバリーフレーズ|복구 ?구문/;
const WALLET_TALK =
  /wallet|seed|mnemoni|phrase|frase|recover|restor|crypto(?!gra)|coin|ledger|trezor|metamask|keystore|herstel|carteira|billetera|portefeuille|cüzdan|кошел|фраз|钱包|助记词|ウォレット|フレーズ|지갑|복구/i;
const CARD =
  /\bcc ?(?:num|no\b|csc|exp)|(?<!gift ?|library ?|loyalty ?|id ?|reward.? ?|member ?)card ?(?:num|no\b|verif|security)|credit ?card|debit ?card|\bcv[vc]2?\b|karten(?:prüf)?nummer|num[eé]ro (?:de |della |do )?(?:la )?(?:cart[ea]|cartão)|n[uú]mero (?:de (?:la )?tarjeta|do cartão)|cryptogramme|номер карты|カード番号|卡号|kart numaras|numer karty|kaartnummer|kortnummer|카드 ?번호/;
const ONE_TIME_CODE =
  /one ?time ?(?:\w+ )?(?:code|pass|pin|token)|\b(?:t?otp|2fa|mfa|tan)\b|two ?factor|(?:sms|auth\w{0,60}|6 digit) ?code|verification ?code|c[oó]digo (?:sms|de verifica)|code (?:sms|de vérification)|bestätigungscode|код из|認証コード/;
const PASSWORD =
  /pass ?(?:word|wd|code|wort)|\bp[a@*à-æ]\W{0,2}[s$5*]{1,2} ?(?:w|vv|\*)[o0*]r?d|\bpwd\b|(?<!(?:ski|day|bus|lift|season|boarding|parking) )\bpass\b|\bpin\b(?! ?code)|contrase[nñ]a|\bsenha\b|mot de passe|kennwort|wachtwoord|has[lł]o|[sş]ifre|пароль|パスワード|密码|密碼|비밀번호/;
/** As spelt to get past a site builder's filter: `Passwr*d`, `Pàsswórd`, `Mot-passe`. */
const MASKED_PASSWORD =
  /\bp[a@4*]{1,2} ?[s$5*]{1,4} ?(?:w|vv)[o0r*]{1,4}d\b|\bmot (?:de )?pas(?:se)?\b/;
const IDENTITY =
  /\bssn\b|social ?security|maiden|passport ?(?:num|no)|national ?(?:id|insurance)|\b(?:cpf|dni|iban)\b|codice fiscale|tax ?(?:id|number)|driver.?s? ?licen[cs]e|routing ?number|sort ?code/;
const USER =
  /e ?mail|user|login|phone|mobile|account|customer|identif|usu[aá]rio|correo|benutzer|telef|логин|メール|账号|帳號/;
/** "Which password do you need reset?" does not ask for one. */
const QUESTION_ABOUT = /^(?:which|why|when|how|do|did|have|has|are)\b[^?]{0,70}\?/i;
const NUMBERED_WORD = /\b(?:word|phrase|seed|w) ?#? ?\d{1,2}\b|^\W*\d{1,2}\W*$/;
const WORD_COUNT = /\b(?:12|24|twelve)[ -](?:words?|wörter|mots|palabras|palavras|parole|слов)/i;
const SHORTEST_SEED = 12;

type Attributes = Record<string, string | undefined>;

/** `label` is the text just before the field, which counts only where the field itself says little. */
export function classifyField(attributes: Attributes, label: string): Field {
  const { name, id, type, placeholder, autocomplete, style } = attributes;
  const described = [placeholder, attributes['aria-label'], attributes.title]
    .filter(Boolean)
    .join(' ');
  const own = words([name, id, autocomplete, described].join(' '));
  const isMasked = type === 'password' || /text-security/i.test(style ?? '');
  const isSearch = type === 'search' || /\b(?:search|query|q|captcha|comment)\b/.test(own);

  const isAboutSecret = QUESTION_ABOUT.test(label);
  const kind =
    isSearch && !isMasked
      ? 'other'
      : (kindIn(own, type) ?? kindIn(isAboutSecret ? '' : words(label), type));
  const isPassword = isMasked && kind !== 'seed' && kind !== 'card' && kind !== 'otp';
  return {
    name: (name ?? id ?? placeholder ?? '').slice(0, 80),
    kind: isPassword ? 'password' : (kind ?? 'other'),
    prompt: (described || label).slice(0, 100),
  };
}

/** A seed phrase is often asked for as a grid with one box a word. */
export function markSeedGrid(fields: Field[]): Field[] {
  const boxes = new Set(
    fields.filter(
      ({ name, prompt }) => NUMBERED_WORD.test(words(name)) || NUMBERED_WORD.test(words(prompt)),
    ),
  );
  const isGrid = boxes.size >= SHORTEST_SEED && boxes.size % 3 === 0;
  return fields.map((field) => (isGrid && boxes.has(field) ? { ...field, kind: 'seed' } : field));
}

/** Quizzes have twelve boxes too, and servers have private keys: a seed needs a wallet in sight. */
export function doubtSeeds(fields: Field[], pageText: string): Field[] {
  const seeds = fields.filter(({ kind }) => kind === 'seed');
  const isMeant =
    seeds.length === 0 ||
    seeds.some(({ name, prompt }) => WALLET_TALK.test(`${name} ${prompt}`)) ||
    WALLET_TALK.test(pageText) ||
    (seeds.length >= SHORTEST_SEED && (!pageText.trim() || WORD_COUNT.test(pageText)));
  return isMeant
    ? fields
    : fields.map((field) => (field.kind === 'seed' ? { ...field, kind: 'other' } : field));
}

function kindIn(hint: string, type: string | undefined): FieldKind | undefined {
  if (type === 'email') return 'user';
  if (SEED.test(hint)) return 'seed';
  if (CARD.test(hint)) return 'card';
  if (ONE_TIME_CODE.test(hint)) return 'otp';
  if (IDENTITY.test(hint)) return 'identity';
  const isPassword = PASSWORD.test(hint) || MASKED_PASSWORD.test(unaccented(hint));
  if (isPassword && (type === 'password' || !USER.test(hint))) return 'password';
  return USER.test(hint) ? 'user' : undefined;
}

function unaccented(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '');
}

function words(text: string): string {
  return text
    .slice(0, 400)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_.[\]-]+/g, ' ')
    .toLowerCase();
}
