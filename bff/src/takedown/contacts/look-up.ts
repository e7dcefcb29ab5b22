import { lookUpAddressBlock } from '../../evidence/address-block';
import { lookUpRegistration } from '../../evidence/registration';
import { recordsOrNone, reversedName } from '../../platform/egress/dns';
import type { StoredCase } from '../case/store';
import type { TakedownServices } from '../services';
import type { Parties } from './recipients';

/** Asks RDAP and Abusix. `isComplete` is false if one of them failed, so a later try may find more. */
export async function lookUpParties(
  services: TakedownServices,
  { host, evidence }: StoredCase,
): Promise<Parties & { isComplete: boolean }> {
  const ip =
    evidence.ip ??
    (await services
      .newGuard()
      .admit(host)
      .catch(() => null));
  let isComplete = true;
  const orNothing = <Result>(question: Promise<Result> | null): Promise<Result | null> | null =>
    question &&
    question.catch(() => {
      isComplete = false;
      return null;
    });
  const [domain, block, desks] = await Promise.all([
    orNothing(evidence.isWholeHost ? lookUpRegistration(services, host) : null),
    orNothing(ip ? lookUpAddressBlock(services, ip) : null),
    orNothing(ip ? askAbusix(services, ip) : null),
  ]);
  return {
    isComplete,
    registrar: domain?.data
      ? { name: domain.data.registrar, emails: domain.data.abuseEmails }
      : null,
    network: {
      name: block?.data?.owner ?? null,
      emails: [...(block?.data?.abuseEmails ?? []), ...(desks ?? [])],
    },
  };
}

async function askAbusix(services: TakedownServices, ip: string): Promise<string[]> {
  const { resolver } = services.newGuard();
  if (!resolver || !services.abusixZone) return [];
  const records = await recordsOrNone(
    resolver.resolveTxt(`${reversedName(ip)}.${services.abusixZone}`),
  );
  return records.flatMap((chunks) => chunks.join('').split(','));
}
