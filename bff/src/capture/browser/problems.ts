import type { HealthProblem } from '@phishdown/contract';

export const BROWSER_REMEDY =
  'Install Chromium (on Debian: sudo apt-get install chromium-headless-shell), or set CHROMIUM_PATH to a Chromium or Chrome program.';

const WITHOUT_BROWSER =
  'Scans fall back to a plain HTTP capture, which runs no scripts and can never find a site clean.';
const SANDBOX_REASON = "Chromium's sandbox cannot start.";
const SANDBOX_ERRORS =
  /No usable sandbox|SUID sandbox helper|Failed to move to new namespace|root without --no-sandbox/;

/** Picks the cause out of what the browser printed. */
export function whyNotStarted({ message }: Error): string {
  if (SANDBOX_ERRORS.test(message)) return SANDBOX_REASON;
  return message.trim().replace(/\n.*/s, '').slice(0, 300);
}

export function browserMissing(named: string | undefined): HealthProblem {
  const cause = named ? `CHROMIUM_PATH (${named}) is not a program` : 'No Chromium was found';
  return {
    code: 'no_browser',
    title: 'There is no browser',
    detail: `${cause}. ${WITHOUT_BROWSER}`,
    remedy: BROWSER_REMEDY,
  };
}

export function browserFailed(reason: string): HealthProblem {
  if (reason !== SANDBOX_REASON)
    return {
      code: 'no_browser',
      title: 'The browser does not start',
      detail: `${WITHOUT_BROWSER} The error was: ${reason}`,
      remedy: BROWSER_REMEDY,
    };
  return {
    code: 'sandbox_failed',
    title: "Chromium's sandbox cannot start",
    detail: WITHOUT_BROWSER,
    remedy:
      'Run PhishDown as an ordinary user, and let Chromium create user namespaces. On Ubuntu 23.10 or later, give it an AppArmor profile, as docs/operations.md shows. To scan without the sandbox instead, set CHROMIUM_SANDBOX=0.',
  };
}

export const NO_SANDBOX: HealthProblem = {
  code: 'no_sandbox',
  title: 'Chromium runs without its sandbox',
  detail:
    'Scans work, but a page that exploits the browser could take over the account that runs PhishDown.',
  remedy:
    'Before you scan real sites, run PhishDown as an ordinary user, not as root, and leave CHROMIUM_SANDBOX unset.',
};
