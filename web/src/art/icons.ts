const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";
const EYE = "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0";

/** Lines in a box of 24 by 24. */
export const ICONS = {
  alert: "M12 3 22 20H2ZM12 10v4M12 17h0",
  back: "m15 5-7 7 7 7",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  check: "m4 13 5 5L20 6",
  clock: `${RING}M12 7v5l3 3`,
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v12H9ZM5 15H4V3h11v2",
  crown: "M5 19 3 7l5 4 4-7 4 7 5-4-2 12Z",
  device: "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2M11 18h2",
  discard: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  edit: "m4 20 1-5L16 4l4 4L9 19ZM14 6l4 4",
  erase: "M8 5h13v14H8l-6-7ZM11.5 9.5l5 5M16.5 9.5l-5 5",
  eye: EYE,
  flag: "M5 21V4h14l-3 5 3 5H5",
  forward: "m9 5 7 7-7 7",
  help: `${RING}M9.5 9.5C10 6 15 7 14.5 10c-.3 1.5-2.5 1.5-2.5 3.5M12 17h0`,
  hidden: `${EYE}M4 3l16 18`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4",
  home: "m3 11 9-8 9 8M5 10v11h5v-6h4v6h5V10",
  info: `${RING}M12 11v6M12 7.5h0`,
  link: "m9 15 6-6M11 6l1.5-1.5a4.9 4.9 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.9 4.9 0 0 1-7-7L6 11",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  offline: "M2 9q10-8 20 0M6 13q6-5 12 0M10 17q2-1.5 4 0M12 20.5h0M4 3l16 18",
  pass: "m5 5 10 7-10 7ZM19 5v14",
  pause: "M8 5v14M16 5v14",
  people:
    "M5.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2 20c1-7 13-7 14 0M16 4.5c4 1 4 6 0 7M19 15q2.5 1.5 3 5",
  play: "m7 4 13 8-13 8Z",
  plus: "M5 12h14M12 5v14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7Z",
  robot: "M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3M12 8V3M9 13v2M15 13v2",
  screen: "M5 4h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM12 16v4M8 20h8",
  search: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6",
  settings:
    "M3 7h3M12 7h9M3 17h9M18 17h3M6 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M12 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  shuffle: "M3 7c9 0 6 10 15 10h3M3 17c9 0 6-10 15-10h3M18 4l3 3-3 3M18 14l3 3-3 3",
  speak: "M3 9h4l5-4v14l-5-4H3ZM16 9q2 3 0 6M19 6q4 6 0 12",
  star: "m12 3 2.9 5.8 6.4 1-4.6 4.5 1 6.4-5.7-3-5.7 3 1-6.4-4.6-4.5 6.4-1Z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3q0 6 4.5 6M17 6h4q0 6-4.5 6M12 15v5M8 20h8",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
};

export type IconName = keyof typeof ICONS;
