/** A five-pointed star, centred on the origin and reaching 10 from it. */
export const STAR = "M0-10 3.2-4.4 9.5-3.1 5.2 1.7 5.9 8.1 0 5.5-5.9 8.1-5.2 1.7-9.5-3.1-3.2-4.4Z";

/** A four-pointed glint. */
export function glint(x: number, y: number, reach: number): string {
  const tips = [
    [x + reach, y],
    [x, y + reach],
    [x - reach, y],
    [x, y - reach],
  ];
  return `M${x} ${y - reach}${tips.map((tip) => `Q${x} ${y} ${tip.join(" ")}`).join("")}Z`;
}
