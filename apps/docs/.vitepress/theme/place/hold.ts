/** Where the window should be scrolled to now, or `undefined` while that is not on the page. */
export type Place = () => number | undefined;

/** A figure is drawn in the frames after its answer arrives. */
const framesToSettle = 4;

let holding: AbortController | undefined;

function stillGrowing(): boolean {
  const figure = document.querySelector('.live-figure[aria-busy="true"]');
  return figure !== null || document.fonts.status === "loading";
}

/**
 * Scrolls to a place, and follows it while figures load above it. Their heights are not known
 * until they are drawn. It lets go as soon as the reader does anything.
 */
export function hold(place: Place): void {
  holding?.abort();
  const mine = new AbortController();
  holding = mine;
  const { signal } = mine;
  for (const type of ["wheel", "touchstart", "pointerdown", "keydown"]) {
    addEventListener(type, () => mine.abort(), { signal, capture: true, passive: true });
  }

  let layout = "";
  let calmFrames = 0;
  requestAnimationFrame(function follow() {
    if (signal.aborted) return;
    const top = place();
    // A page that has grown may now reach a place that it could not before.
    const now = `${top} ${document.documentElement.scrollHeight}`;
    if (top !== undefined && now !== layout) scrollTo(0, top);
    calmFrames = now !== layout || stillGrowing() ? 0 : calmFrames + 1;
    layout = now;
    if (calmFrames < framesToSettle) requestAnimationFrame(follow);
    else mine.abort();
  });
}
