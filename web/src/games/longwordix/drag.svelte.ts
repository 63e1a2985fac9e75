import { tick } from "svelte";
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { Card } from "../../protocol";

/** A shaky tap is still a tap. */
const SLACK_PX = 10;

/** A row marked `data-row`, and a place among its `data-item`s, not counting the one dragged. */
export interface Landing {
  row: string;
  at: number;
}

interface Load {
  card?: Card;
  letter?: string;
  drop(landing?: Landing): void;
}

/** The card under the finger, for `Dragged.svelte` to draw. */
export const drag = $state<{ now?: Load & { x: number; y: number; width: number } }>({});

/** The cards of a row, without those that are on their way out. */
export const itemsIn = (row?: Element | null) => [
  ...(row?.querySelectorAll<HTMLElement>("[data-item]:not([inert] *)") ?? []),
];

function gapAt(x: number, y: number, dragged: Element) {
  const rows = document.elementsFromPoint(x, y).map((each) => each.closest("[data-row]"));
  const row = rows.find((each) => each instanceof HTMLElement);
  if (!row) return undefined;
  const items = itemsIn(row).filter((item) => item !== dragged);
  const before = items.filter((item) => {
    const { left, width } = item.getBoundingClientRect();
    return left + width / 2 < x;
  });
  return { row, items, at: before.length };
}

/** Opens a gap where the card would land. The styles are in `Dragged.svelte`. */
function showGap(gap?: ReturnType<typeof gapAt>): void {
  for (const each of document.querySelectorAll("[data-gap]")) each.removeAttribute("data-gap");
  gap?.row.setAttribute("data-gap", "within");
  gap?.items[gap.at - 1]?.setAttribute("data-gap", "after");
  gap?.items[gap.at]?.setAttribute("data-gap", "before");
}

/** Lets a button be dragged by mouse, pen or finger, as well as tapped. */
export function draggable(load: () => Load): Attachment<HTMLElement> {
  return (node) => {
    let start: PointerEvent | undefined;
    let moved = false;

    function follow({ pointerId, clientX: x, clientY: y }: PointerEvent) {
      if (pointerId !== start?.pointerId) return;
      moved ||= Math.hypot(x - start.clientX, y - start.clientY) > SLACK_PX;
      if (!moved) return;
      drag.now = { ...load(), x, y, width: node.offsetWidth };
      node.toggleAttribute("data-lifted", true);
      showGap(gapAt(x, y, node));
    }

    function putDown() {
      if (start) drag.now = undefined;
      start = undefined;
      node.removeAttribute("data-lifted");
      showGap();
    }

    function release(event: PointerEvent) {
      if (event.pointerId !== start?.pointerId) return;
      const gap = gapAt(event.clientX, event.clientY, node);
      const { left, right, top, bottom } = node.getBoundingClientRect();
      const { clientX: x, clientY: y } = event;
      const slipped = moved && left < x && x < right && top < y && y < bottom;
      putDown();
      // A finger that slides without leaving the card meant a tap, but the browser sends no click.
      if (slipped) node.click();
      else if (moved) load().drop(gap && { row: gap.row.dataset.row ?? "", at: gap.at });
    }

    const listeners = [
      on(node, "pointerdown", (event) => {
        if (event.button !== 0 || drag.now) return;
        [start, moved] = [event, false];
        node.setPointerCapture(event.pointerId);
      }),
      on(node, "pointermove", follow),
      on(node, "pointerup", release),
      on(node, "pointercancel", putDown),
      // The word's field keeps the focus, its caret and a phone's keyboard.
      on(node, "mousedown", (event) => event.preventDefault()),
      // The click that ends a drag is no tap.
      on(node, "click", (event) => moved && event.detail && event.stopPropagation(), {
        capture: true,
      }),
    ];
    return () => {
      putDown();
      for (const off of listeners) off();
    };
  };
}

/** The keyboard's drag: Shift and an arrow move the focused card along its row. */
export async function shiftByKey(
  event: KeyboardEvent & { currentTarget: HTMLElement },
  from: number,
  count: number,
  move: (to: number) => void,
): Promise<void> {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || from + step < 0 || from + step >= count) return;
  event.preventDefault();
  const button = event.currentTarget;
  if (event.shiftKey) move(from + step);
  await tick();
  itemsIn(button.closest("[data-row]"))[from + step]?.focus();
}
