/** A path in a box of 64 by 64, with its colour: a line if it has a width, else a filled shape. */
type Shape = [path: string, colour: string, width?: number];

const INK = "#33204f";
const WHITE = "#fffdf8";
const BLUSH = "#ff9db5";
const GOLD = "#ffd54d";
const ORANGE = "#f58326";

function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

/** An oval and its mirror image, `apart` from the middle. */
function pair(apart: number, y: number, rx: number, ry = rx): string {
  return oval(32 - apart, y, rx, ry) + oval(32 + apart, y, rx, ry);
}

const sky = (colour: string): Shape => ["M0 0h64v64H0Z", colour];
const eyes = (y: number, apart = 8): Shape => [pair(apart, y, 2.3, 2.7), INK];
const muzzle = (y: number): Shape[] => [
  [oval(32, y, 2.8, 2), INK],
  [`M27 ${y + 4}q3 3 5-1q2 4 5 1`, INK, 1.5],
];

const FOX: Shape[] = [
  sky("#ffe9a8"),
  ["M12 33 14 10l14 10h8l14-10 2 23 4 6Q46 54 32 55 18 54 8 39Z", ORANGE],
  ["m17 17 7 5-7 5ZM47 17l-7 5 7 5Z", INK],
  ["M8 39q17-5 24 8 7-13 24-8Q46 54 32 55 18 54 8 39", WHITE],
  eyes(35),
  [oval(32, 47, 3.4, 2.6), INK],
];
const OWL: Shape[] = [
  sky("#e2d2ff"),
  ["M12 64V34q0-8 3-12l-2-10 11 5q8-2 16 0l11-5-2 10q3 4 3 12v30Z", "#7a4bc8"],
  [pair(9, 33, 9.5), WHITE],
  [pair(9, 33, 4), INK],
  ["m28 39 4-3 4 3-4 8Z", GOLD],
  ["M22 53q3 5 6 0M36 53q3 5 6 0M29 58q3 5 6 0", "#e2d2ff", 2],
];
const FROG: Shape[] = [
  sky("#ffd9e6"),
  [oval(32, 39, 23, 16) + pair(12, 23, 9), "#5cb85f"],
  [pair(12, 23, 5.5), WHITE],
  eyes(23, 12),
  [pair(17, 40, 3.4, 2.6), BLUSH],
  ["M22 40q10 11 20 0", INK, 2.2],
];
const BEAR: Shape[] = [
  sky("#c4e6fb"),
  [oval(32, 37, 21, 19) + pair(15, 20, 7.5), "#a8693c"],
  [pair(15.5, 19.5, 3.6) + oval(32, 44, 10, 8.5), "#f6d9b0"],
  eyes(33, 9),
  ...muzzle(42),
];
const CAT: Shape[] = [
  sky("#ffd6ad"),
  [`${oval(32, 38, 21, 17)}M12 34l17-12-15-11ZM52 34l-2-23-15 11Z`, "#9c9bb8"],
  ["m16 17 7 5-7 5ZM48 17l-7 5 7 5Z", BLUSH],
  [oval(32, 46, 9, 7), WHITE],
  ["M32 23v6M18 42l-11-2M18 46l-10 2M46 42l11-2M46 46l10 2", "#575377", 1.6],
  eyes(36, 9),
  ...muzzle(43),
];
const RABBIT: Shape[] = [
  sky("#7fd0c0"),
  [oval(32, 43, 18, 15) + pair(8, 21, 5.5, 15), WHITE],
  [pair(8, 20, 2.4, 9) + pair(12, 47, 3, 2.2), BLUSH],
  eyes(41),
  ...muzzle(46),
];
const PANDA: Shape[] = [
  sky("#c3e58d"),
  [pair(15, 20, 7.5), INK],
  [oval(32, 37, 21, 19), WHITE],
  [pair(9.5, 35, 5.4, 6.4), INK],
  [pair(8.5, 34, 1.9), WHITE],
  ...muzzle(44),
];
const PENGUIN: Shape[] = [
  sky("#ffb3a3"),
  ["M11 64V33a21 21 0 0 1 42 0v31Z", "#2c3c80"],
  [pair(7, 35, 9.5, 12) + oval(32, 56, 16, 19), WHITE],
  [pair(12, 41, 3, 2.2), BLUSH],
  eyes(34),
  ["M26 40q6-5 12 0l-6 7Z", ORANGE],
];

export const ANIMALS = [FOX, OWL, FROG, BEAR, CAT, RABBIT, PANDA, PENGUIN];

const AERIAL: Shape[] = [
  ["M32 22v-8", INK, 2.4],
  [oval(32, 12, 4), ORANGE],
];

/** A robot's colour, its sky, and what it wears: from a sprout up to a crown. */
const ROBOTS: Record<string, [string, string, Shape[]]> = {
  beginner: [
    "#5cb85f",
    "#e3f5cf",
    [
      ["M32 22v-7", "#2f7d3b", 2.4],
      ["M32 16q-11 1-11-8 11-1 11 8 0-9 11-8 0 9-11 8", "#2f7d3b"],
    ],
  ],
  easy: ["#4aa6e4", "#d8eefc", AERIAL],
  medium: [
    "#f5a623",
    "#fff0bf",
    [
      ["M32 22v-9", INK, 2.4],
      [pair(8, 12, 8, 2.8), "#c92f36"],
      [oval(32, 12, 2.4), INK],
    ],
  ],
  hard: [
    "#ea5f7d",
    "#ffdfe6",
    [
      ["M22 15h20v8H22ZM13 14l19-7 19 7-19 7Z", INK],
      ["M48 15v7", GOLD, 2.4],
    ],
  ],
  expert: ["#7a4bc8", "#e2d2ff", [["m21 23-2-13 8 5 5-9 5 9 8-5-2 13Z", "#f0a500"]]],
};

export function robot(level: string): Shape[] {
  const [colour, background, hat] = ROBOTS[level] ?? ["#9c9bb8", "#e8e6f2", AERIAL];
  return [
    sky(background),
    [`${pair(20, 37, 4, 6)}M27 50h10v8H27Z`, INK],
    [
      `M23 22h18a10 10 0 0 1 10 10v11a10 10 0 0 1-10 10H23a10 10 0 0 1-10-10V32a10 10 0 0 1 10-10${oval(32, 65, 16, 9)}`,
      colour,
    ],
    ["M25 28h14a7 7 0 0 1 7 7v6a7 7 0 0 1-7 7H25a7 7 0 0 1-7-7v-6a7 7 0 0 1 7-7", INK],
    [pair(7, 36, 2.4, 3), "#b8f5ee"],
    ["M28 41.5q4 4 8 0", "#b8f5ee", 2],
    ...hat,
  ];
}
