import type { ListPlan } from '../listing/import/import-all';
import { customList, DEFAULT_LISTS } from '../listing/sources';
import { serviceAddress, type Settings } from './settings';

export function listPlan(settings: Settings): ListPlan {
  const named = settings.LIST_SOURCES;
  const defaults = Object.entries(DEFAULT_LISTS).flatMap(([setting, list]) => {
    const location = serviceAddress(settings, setting as keyof typeof DEFAULT_LISTS);
    return location ? { ...list, location } : [];
  });
  const custom = [...new Set(named)].filter((location) => !/^none$/i.test(location));
  return {
    sources: named.length > 0 ? custom.map(customList) : defaults,
    dropsOthers: named.length > 0 || !settings.OFFLINE,
    popularityLocation: serviceAddress(settings, 'POPULARITY_URL'),
  };
}
