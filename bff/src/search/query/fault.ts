import { HttpProblem } from '../../platform/http/problem';

/** Characters of the query, counted from 0 and up to `end`. */
export interface Place {
  start: number;
  end: number;
}

export class QueryFault extends HttpProblem {
  override readonly at: Place;

  constructor(sentence: string, { start, end }: Place) {
    super(400, 'invalid_query', `At character ${start + 1}: ${sentence}`);
    this.at = { start, end };
  }
}
