import { readTrackingId } from '@phishdown/contract';
import {
  Button,
  Card,
  Grid,
  hasStatus,
  Heading,
  IdLookup,
  links,
  LoadingOrFailure,
  Page,
  StateView,
  Untrusted,
  useHost,
  usePageTitle,
  type RemoteProps,
} from '@phishdown/sdk';
import { Scale, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAppeal } from '../api/appeals';
import { ProofPanel } from './ProofPanel';
import { StatusPanel } from './StatusPanel';

export function AppealPage({ appealId = '' }: RemoteProps['threatFeed/AppealPage']): ReactElement {
  usePageTitle('Appeal Tracking');
  const { requestAppeal } = useHost();
  const navigate = useNavigate();
  const id = readTrackingId('AP', appealId);
  const { data: appeal, error, refetch } = useAppeal(id);

  function lookUp(typed: string): void {
    const wanted = readTrackingId('AP', typed);
    if (wanted && wanted === id) void refetch();
    else void navigate(links.appeal(wanted ?? typed));
  }

  function absence(): ReactElement {
    if (!appealId) {
      return (
        <StateView level={2} icon={Scale} title="Follow an appeal">
          Enter the ID that you were given when you appealed a listing.
        </StateView>
      );
    }
    if (!id || hasStatus(error, 404)) {
      return (
        <div role="alert">
          <StateView level={2} icon={SearchX} title="Appeal Not Found">
            <p>
              No appeal has the ID &quot;<Untrusted>{id ?? appealId}</Untrusted>&quot;. Please check
              it and try again.
            </p>
          </StateView>
        </div>
      );
    }
    return (
      <LoadingOrFailure
        level={2}
        title="The appeal could not be loaded"
        error={error}
        onRetry={refetch}
      />
    );
  }

  return (
    <Page>
      <Heading
        level={1}
        title="Appeal Tracking"
        lead="Follow an appeal against a listing by its ID."
      >
        <Button $size="sm" aria-haspopup="dialog" onClick={() => requestAppeal({ url: '' })}>
          New Appeal
        </Button>
      </Heading>
      <IdLookup
        key={appealId}
        label="Appeal ID"
        example="AP-2026-061237"
        action="Track Appeal"
        shownId={id ?? appealId}
        onLookUp={lookUp}
      />
      {appeal ? (
        <Grid $min="24rem" $gap={5}>
          <StatusPanel appeal={appeal} />
          <ProofPanel key={appeal.appealId} appeal={appeal} />
        </Grid>
      ) : (
        <Card>{absence()}</Card>
      )}
    </Page>
  );
}
