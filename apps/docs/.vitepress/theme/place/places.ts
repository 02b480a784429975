import { getScrollOffset } from "vitepress";
import type { Place } from "./hold.ts";

/** The scroll position that shows an element just under the bars, as VitePress's own links do. */
function topOf(element: Element): number {
  const padding = Number.parseFloat(getComputedStyle(element).paddingTop);
  return Math.round(scrollY + element.getBoundingClientRect().top + padding - getScrollOffset());
}

/** The element that a fragment such as `"#law"` names. */
export function targetOf(hash: string): HTMLElement | null {
  const id = new URLSearchParams(`id=${hash.slice(1)}`).get("id")!;
  return document.getElementById(id);
}

/** The target of a link. It takes the focus once it is there, so that Tab goes on from it. */
export function linkedPlace(hash: string): Place {
  let focused: HTMLElement | undefined;
  return () => {
    const target = targetOf(hash);
    if (!target) return undefined;
    if (target !== focused) target.focus({ preventScroll: true });
    focused = target;
    return topOf(target);
  };
}

/**
 * Where the reader is, as a share of the way between two headings or figures. Their ids are the
 * same in both languages, though the text between them is not as long.
 */
export function readingPlace(): Place {
  const marks = [...document.querySelectorAll(".vp-doc :is(h2, h3, .live-figure)[id]")];
  const above = marks.findLast((mark) => topOf(mark) <= scrollY)?.id;
  const below = marks.find((mark) => topOf(mark) > scrollY)?.id;
  const position = (id: string | undefined, otherwise: number): number => {
    const mark = id && document.getElementById(id);
    return mark ? topOf(mark) : otherwise;
  };
  const span = (): [start: number, length: number] => {
    const start = position(above, 0);
    return [start, position(below, document.documentElement.scrollHeight) - start];
  };
  const [start, length] = span();
  const share = (scrollY - start) / length;
  return () => {
    const [start, length] = span();
    return Math.round(start + share * length);
  };
}
