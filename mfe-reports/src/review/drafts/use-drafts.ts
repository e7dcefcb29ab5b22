import { draftsSchema, type Case, type CaseScope, type Drafts } from '@phishdown/contract';
import { useApi } from '@phishdown/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { OPERATOR_KEY, OPERATOR_PATH } from '../../api/operator';
import { useUnsentWork } from '../unsent-work';
import { applyEdits, isUntouched, NO_EDITS, scopeOf, type Draft, type Edits } from './edits';

export interface DraftsEditor {
  offer: UseQueryResult<Drafts>;
  scope: CaseScope;
  /** The offer with the edits applied. Undefined until it has loaded. */
  drafts?: Draft[];
  edits: Edits;
  change: (edits: Edits) => void;
  chooseScope: (scope: CaseScope) => void;
}

/** The notices that approving a case would send, as the operator has edited them so far. */
export function useDrafts({ id, actions, evidence }: Case): DraftsEditor {
  const api = useApi();
  const [kept, keep] = useUnsentWork<Edits>('drafts', id);
  const edits = kept ?? NO_EDITS;
  const path = `/cases/${id}/drafts${edits.scope ? `?scope=${edits.scope}` : ''}`;
  const offer = useQuery({
    queryKey: [...OPERATOR_KEY, path],
    queryFn: () => api.get(OPERATOR_PATH + path, draftsSchema),
    enabled: actions.includes('approve'),
    // The text must not change while it is read, but each visit looks the contacts up afresh.
    staleTime: 'static',
    gcTime: 0,
  });
  const present = evidence.isWholeHost ? 'host' : 'page';
  const change = (next: Edits): void => keep(isUntouched(next) ? null : next);
  return {
    offer,
    scope: offer.data ? scopeOf(offer.data) : (edits.scope ?? present),
    drafts: offer.data && applyEdits(offer.data, edits),
    edits,
    change,
    chooseScope: (scope) => change({ ...edits, scope }),
  };
}
