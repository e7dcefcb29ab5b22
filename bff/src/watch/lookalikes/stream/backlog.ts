const LONGEST_NAME = 254;

/** Names that wait to be matched. When it is full, further names are counted and dropped. */
export class Backlog {
  dropped = 0;
  private names: string[] = [];

  constructor(private readonly most: number) {}

  add(names: string[]): void {
    for (const name of names) {
      if (name.length > LONGEST_NAME) continue;
      if (this.names.length < this.most) this.names.push(name);
      else this.dropped += 1;
    }
  }

  takeAll(): string[] {
    const { names } = this;
    this.names = [];
    return names;
  }
}
