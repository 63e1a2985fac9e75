declare module "virtual:catalogues" {
  export type Catalogue = Record<string, string | (Record<string, string> & { other: string })>;
  const catalogues: Record<string, () => Promise<{ default: Catalogue }>>;
  export default catalogues;
}
