/** Follows the fields that one document shows, from version to version. */
export class ShownFields {
  private shown: string[] = [];
  /** The fields of the gates that were passed. Those pages are kept already. */
  private readonly passed = new Set<string>();

  /** Takes the fields of the next version, and says how they differ from the last one's. */
  update(fields: string[]): { hasNewField: boolean; hasLostField: boolean } {
    const before = this.shown;
    this.shown = fields.filter((field) => !this.passed.has(field));
    return {
      hasNewField: this.shown.some((field) => !before.includes(field)),
      hasLostField: before.some((field) => !this.shown.includes(field)),
    };
  }

  /** The fields on show belong to a gate that was passed, so they may stay or go unnoticed. */
  pass(): void {
    for (const field of this.shown.splice(0)) this.passed.add(field);
  }
}
