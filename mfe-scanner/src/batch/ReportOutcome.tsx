import type { BatchItem, BatchReport } from '@phishdown/contract';
import { Address, Button, DividedList, Muted, Row, Untrusted } from '@phishdown/sdk';
import type { ReactElement } from 'react';
import { Paged } from '../table/Paged';
import { TrackingLink } from './TrackingLink';

const PAGE_SIZE = 8;

interface ReportOutcomeProps {
  report: BatchReport;
  items: BatchItem[];
  onClose: () => void;
}

export function ReportOutcome({ report, items, onClose }: ReportOutcomeProps): ReactElement {
  // Refusals come first, since only they leave something to do.
  const answers = [...report.refused, ...report.reported];
  return (
    <>
      <Paged total={answers.length} size={PAGE_SIZE} noun="reports">
        {(start, end) => (
          <DividedList>
            {answers.slice(start, end).map((answer) => {
              const item = items.find(({ scanId }) => scanId === answer.scanId);
              return (
                <li key={answer.scanId}>
                  {item ? <Address url={item.url} host={item.host} /> : `Scan #${answer.scanId}`}
                  {'reason' in answer ? (
                    <Muted>
                      <b>Not reported:</b> <Untrusted>{answer.reason}</Untrusted>
                    </Muted>
                  ) : (
                    <Muted>
                      Reported as{' '}
                      <TrackingLink reportId={answer.reportId} accessKey={item?.accessKey} />
                    </Muted>
                  )}
                </li>
              );
            })}
          </DividedList>
        )}
      </Paged>
      <Row $justify="flex-end">
        <Button $variant="primary" autoFocus onClick={onClose}>
          Done
        </Button>
      </Row>
    </>
  );
}
