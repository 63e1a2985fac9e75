export const CODE_DIGITS = 9;

/** A table's code as people say it: “123 456 789”. */
export const inThrees = (code: string) => code.replace(/(\d{3})(?=\d)/g, "$1 ");

/** The code in what was typed or pasted, be it a whole link. */
export function codeIn(typed: string): string {
  return (typed.split("#").at(-1) ?? "").normalize("NFKC").replace(/\D/g, "");
}
