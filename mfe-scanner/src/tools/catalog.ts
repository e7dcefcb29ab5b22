export interface Tool {
  name: string;
  badge: string;
  purpose: string;
  /** `{d}` stands for the URL-encoded host name. */
  template: string;
}

function tool(name: string, badge: string, purpose: string, template: string): Tool {
  return { name, badge, purpose, template };
}

// prettier-ignore
export const TOOLS: Tool[] = [
  tool('Hudson Rock', 'Data Security', 'Credentials exposed by data breaches',
    'https://www.hudsonrock.com/search/domain/{d}'),
  tool('VirusTotal', 'Malware', 'Verdicts from many antivirus vendors',
    'https://www.virustotal.com/gui/domain/{d}'),
  tool('urlscan.io', 'Analysis', 'Earlier scans and their screenshots',
    'https://urlscan.io/domain/{d}'),
  tool('SecurityTrails', 'DNS', 'Where the name pointed in the past',
    'https://securitytrails.com/domain/{d}/history/a'),
  tool('Cisco Talos', 'Intel', 'Web and e-mail reputation',
    'https://talosintelligence.com/reputation_center/lookup?search={d}'),
  tool('Shodan', 'Exposure', 'Open ports and running services',
    'https://www.shodan.io/search?query=hostname%3A{d}'),
  tool('Censys', 'Exposure', 'Related hosts and certificates',
    'https://platform.censys.io/search?q={d}'),
  tool('AlienVault OTX', 'Threat Intel', 'Indicators shared by researchers',
    'https://otx.alienvault.com/indicator/domain/{d}'),
  tool('Cloudflare Radar', 'DNS Analysis', 'Popularity and traffic patterns',
    'https://radar.cloudflare.com/domains/domain/{d}'),
  tool('MXToolbox', 'DNS', 'Current DNS and mail records',
    'https://mxtoolbox.com/SuperTool.aspx?action=a%3a{d}&run=toolpage'),
];

/** The domain of a generic page, opened when there is no target. */
const GENERIC_HOST = '{host}';

export function toolUrl({ template }: Tool, hostname: string | null): string {
  return template.replace('{d}', encodeURIComponent(hostname ?? GENERIC_HOST));
}
