import { romanised, wordsOf } from '../../brands/words';
import type { PageContent } from '../../capture/page/types';
import type { Address } from '../address';

const SCAM_TALK =
  /phish|smishing|\bscam|\bfraud|\bfake\b|clickfix|malware|hameçonnage|arnaque|betrug|estafa|\bgolpe|truffa|фишинг|フィッシング/i;
/** "Fraud alert" is a scam's own heading. */
const ALARM = /alert|detected|suspected|department|prevention|protection|support/i;
const SHORTEST_ARTICLE = 150;

/** Whether scams are the page's declared subject. A warning about them uses all their words. */
export function isAboutScams({ title, headings, text }: PageContent): boolean {
  const subject = `${title} ${headings[0] ?? ''}`;
  return text.length >= SHORTEST_ARTICLE && SCAM_TALK.test(subject) && !ALARM.test(subject);
}

/** People run these themselves, often under a dynamic DNS name, and no mass of accounts is behind one. */
const SELF_HOSTED =
  /(?:^|[-–—|·] )(?:jellyfin|jellyseerr|overseerr|emby|nextcloud|home assistant|grafana|gitea|forgejo|immich|photoprism|portainer|pi-hole|adguard home|sonarr|radarr|navidrome|audiobookshelf|paperless-ngx|uptime kuma|freshrss|miniflux|syncthing|qbittorrent webui|proxmox virtual environment|authelia|authentik|nginx proxy manager|octoprint|mealie|calibre-web|gitlab|jenkins|keycloak|mattermost|rocket\.chat|bitwarden web vault|vaultwarden web|owncloud|seafile|sentry|metabase|kibana|zabbix|redmine|jira|confluence|moodle|matomo|n8n|synology nas|unifi network|plex)(?:$| [-–—|·])/i;

export function isSelfHosted({ title }: PageContent): boolean {
  return SELF_HOSTED.test(title);
}

/** A shop that has not opened yet has one password for everybody, and asks for no name with it. */
export function isShopGate({ forms }: PageContent, { url }: Address): boolean {
  const gates = forms.filter(({ fields }) => fields.some(({ kind }) => kind === 'password'));
  return (
    gates.length > 0 &&
    gates.every(({ action, fields }) => fields.length === 1 && action === `${url.origin}/password`)
  );
}

const INTRODUCTION =
  /\b(?:I(?: am|['’]m)(?! not| (?:a )?human)|my name is|about me|my (?:portfolio|projects|blog|work)|our wedding|getting married|RSVP|je m['’]appelle|über mich|sobre m[ií]m?)\b/i;
const BUSINESS = /account|password|log ?in|sign ?in|verif|wallet|airdrop|claim|prize|winner|robot/i;

/** Somebody introduces themselves, and wants nothing of the visitor's. */
export function isPersonal({ title, text }: PageContent): boolean {
  const opening = `${title} ${text.slice(0, 2000)}`;
  return INTRODUCTION.test(opening) && !BUSINESS.test(opening);
}

/** Words that any site could be called by, or that stand where a scam leaves a brand's name out. */
const NO_NAME =
  /^(?:home|index|page|site|website|welcome|untitled|document|default|loading|online|office|portal|login|signin|access|admin|screen|service|support|contact|accueil|inicio|form|test|info)|mail|bank|secur|verif|account|update|wallet|claim/;

/** Whether the title and the site's name share a word of their own: "PlantPal" at `plant-pal-eight`. */
export function isTitledAfterSite(
  { title }: PageContent,
  { label, shared, catalogue }: Address,
): boolean {
  if (shared?.tenancy === 'path') return false;
  const name = wordsOf(label).join('');
  const words = wordsOf(title);
  if (
    catalogue.names.mentionsIn(words).length > 0 ||
    /mail|bank|secur|verif|account|auth|login/.test(name)
  )
    return false;
  return words
    .map(romanised)
    .some((word) => /^\D{4,}$/.test(word) && name.includes(word) && !NO_NAME.test(word));
}

const DEFAULT_TITLE = /^(?:home|accueil|inicio|untitled.*|new website.*|my site|document|)$/i;

/** A site builder's page that nobody took the trouble to name or fill. */
export function isHollow({ title, text }: PageContent): boolean {
  return text.length < 10 || (DEFAULT_TITLE.test(title) && text.length < 200);
}

const PASSWORD_PROMPT =
  /pass ?word|passwort|kennwort|mot de passe|contrase.a|\bsenha\b|wachtwoord/i;

export function passwordPromptInPictures({ pictureLines }: PageContent): string | undefined {
  return pictureLines.find(({ text }) => text.length < 40 && PASSWORD_PROMPT.test(text))?.text;
}

const DEMO =
  /\b(?:demo|sample|test|practice) (?:account|credentials|log ?in|user(?:name)?|password)|\b(?:use|username|user|password):? (?:demo|test|admin|guest)\b/i;

/** A login form that prints its own password is somebody's exercise. */
export function isExercise({ text }: PageContent): boolean {
  return DEMO.test(text.slice(0, 3000));
}

const SINGLE_SIGN_ON =
  /(?:continue|(?:sign|log) ?in) with (?:your )?(?:google|apple|github|microsoft|sso)\b/i;

export function offersSingleSignOn({ text }: PageContent): boolean {
  return SINGLE_SIGN_ON.test(text.slice(0, 3000));
}

const SIGN_IN =
  /\b(?:log ?[io]n|sign ?[io]n|anmeld\w+|connexion|iniciar sesi[oó]n|accedi|entrar)\b|ログイン|登录|로그인/i;
const LONGEST_FIRST_STEP = 2000;

/** Many logins ask for the user's name first, and for the password on the next page. */
export function asksWhoFirst({ title, headings, buttons, forms, text }: PageContent): boolean {
  const asksOnlyWho = forms.some(({ fields }) => fields.length === 1 && fields[0]?.kind === 'user');
  return (
    asksOnlyWho &&
    text.length < LONGEST_FIRST_STEP &&
    [title, ...headings.slice(0, 2), ...buttons.slice(0, 3)].some((said) => SIGN_IN.test(said))
  );
}
