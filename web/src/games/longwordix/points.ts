export const signed = (points: number) =>
  points < 0 ? `−${-points}` : points > 0 ? `+${points}` : "0";
