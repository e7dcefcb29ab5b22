export class FakeEventSource {
  static opened: FakeEventSource[] = [];
  closed = false;
  onmessage?: (event: { data: string }) => void;

  constructor(readonly url: string) {
    FakeEventSource.opened.push(this);
  }

  send(data: unknown) {
    this.onmessage?.({ data: JSON.stringify(data) });
  }

  close() {
    this.closed = true;
  }
}
