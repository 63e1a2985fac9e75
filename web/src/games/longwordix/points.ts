/** What a discarded card or a firecracker costs, to warn of it. The score is the server's. */
export const PENALTY = 5;

export const signed = (points: number) =>
  points < 0 ? `−${-points}` : points > 0 ? `+${points}` : "0";
