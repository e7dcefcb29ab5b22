export interface OwnBrandRow {
  id: number;
  name: string;
  names: { text: string; isOrdinary: boolean }[];
  domains: string[];
  created_at: Date;
}
