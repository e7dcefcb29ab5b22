import { isAboutScams } from '../brand/page-kind';
import type { Rule } from '../rule';
import type { Subject } from '../subject';

const INFECTED =
  /(?:your|this) (?:\w+ )?(?:computer|pc|device|system|windows|mac|iphone|phone) (?:has been|is|was) (?:\w+ly )?(?:infected|compromised|hacked)|(?:your|this) (?:computer|pc|device) has a virus|(?:ウイルス|トロイの木馬|スパイウェア)に感染して(?:い|お)り?ます|(?:computer|pc) (?:wurde|ist) infiziert|(?:ordinateur|pc) (?:a été|est) infecté|(?:ordenador|equipo|computador) (?:ha sido|está|foi) infectado|ウイルスに感染/i;
/** A repair shop, a security firm or a campus says these too, so they need a scam's trimmings. */
const ALARM =
  /(?:computer|pc|device|system|windows|mac|iphone|browser) (?:has been|is|was) (?:\w+ly )?(?:locked|blocked)|(?:virus(?:es)?|trojan|spyware|malware|threats?) (?:\w+ )?(?:detected|alert)|(?:computer|pc) (?:wurde|ist) gesperrt|(?:ordinateur|pc) (?:a été|est) bloqué|(?:ordenador|equipo|computador) (?:ha sido|está|foi) bloqueado|トロイの木馬/i;
/** A bill that was never run up, to be refunded by phone. */
const FALSE_BILL =
  /(?:you (?:were|have been|will be) (?:charged|billed)|(?:subscription|plan) (?:has been|was) (?:auto.?)?renewed)[^.]{0,60}\d/i;
const REMOTE_HELP = /(?:agent|technician) can connect|support tool|anydesk|ultraviewer|teamviewer/i;
const TRIMMINGS = [
  /(?:microsoft|windows|apple|mcafee|norton)[ -](?:support|defender|security|technician|helpline)|マイクロソフト/i,
  /toll[ -]free|gebührenfrei|numéro (?:gratuit|vert)/i,
  /(?:do not|don.t) (?:close|restart|shut|turn|ignore|use)|nicht (?:schließen|neu starten)|ne (?:fermez|redémarrez) pas/i,
  /immediately|sofort|immédiatement|inmediat|imediat|すぐに/i,
  /error (?:code|#)|\b0x[\da-f]{4}|trojan|spyware/i,
];
const CALL =
  /\b(?:call|contact|dial|toll[ -]free|helpline|rufen|anrufen|appelez|llame|ligue)|電話/i;
const PHONE_NUMBER = /\d(?:[ .()-]{0,2}\d){6}/;
/** A help page asks, supposes or quotes, where a scam asserts. */
const SUPPOSES =
  /\b(?:if|whether|think|suspect|when|signs|how to|says?|saying|claims?|claiming)\b[^.!]{0,50}$/i;
const MOST = { text: 6000, links: 8 };

export const SUPPORT_SCAM_RULES: Rule<Subject>[] = [
  {
    id: 'support-scam',
    group: 'impersonation',
    test({ page }) {
      if (!page || isAboutScams(page)) return null;
      const text = [page.title, ...[page, ...page.frames].map((shown) => shown.text)].join('. ');
      const links = page.links.filter((link) => !/^(?:#|tel:|javascript:)/.test(link));
      if (text.length > MOST.text || links.length > MOST.links) return null;
      const hasNumber =
        PHONE_NUMBER.test(text) || page.links.some((link) => link.startsWith('tel:'));
      if (!hasNumber || !CALL.test(text)) return null;

      const isTrimmed = TRIMMINGS.filter((trimming) => trimming.test(text)).length >= 2;
      const alarm = asserted(INFECTED, text) ?? (isTrimmed ? asserted(ALARM, text) : undefined);
      const bill = REMOTE_HELP.test(text) ? asserted(FALSE_BILL, text) : undefined;
      if (!alarm && !bill) return null;
      const pretext = alarm
        ? "the visitor's device is infected or locked"
        : 'the visitor has been charged';
      return {
        points: 60,
        description: `The page is a support scam: it claims that ${pretext}, and urges them to call a number.`,
        evidence: `text "${alarm ?? bill}"`,
      };
    },
  },
];

function asserted(claim: RegExp, text: string): string | undefined {
  const found = claim.exec(text);
  if (!found) return undefined;
  const before = text.slice(Math.max(0, found.index - 60), found.index);
  const isQuestion = /^[^.!]{0,30}\?/.test(text.slice(found.index + found[0].length));
  return isQuestion || SUPPOSES.test(before) ? undefined : found[0];
}
