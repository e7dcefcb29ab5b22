import { caseSchema, type Case } from '@phishdown/contract';
import { links, useApi, type ScanRef } from '@phishdown/sdk';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { OPERATOR_PATH } from './operator';

/** Opens a case on a scan's site, or finds the one that is open, and goes to it. */
export function useOpenCase(): UseMutationResult<Case, Error, ScanRef> {
  const api = useApi();
  const navigate = useNavigate();
  return useMutation({
    mutationFn: ({ id, accessKey }) =>
      api.post(`${OPERATOR_PATH}/cases`, caseSchema, { scanId: id, accessKey }),
    onSuccess: ({ id }) => navigate(links.case(id)),
  });
}
