import { useRouter } from "vitepress";
import { nextTick, onMounted } from "vue";
import { readAddress, useTranslation } from "../address.ts";
import { hold, type Place } from "./hold.ts";
import { linkedPlace, readingPlace, targetOf } from "./places.ts";

/** The keys in the address of the figure that a link points to, if that is on the open page. */
function keysOfFigure(link: URL): string[] | undefined {
  if (link.pathname !== location.pathname) return undefined;
  return targetOf(link.hash)?.dataset.keys?.split(" ");
}

/** Gives one figure the settings of a link, and leaves the page's other figures as they are. */
function setFigure(link: URL, keys: readonly string[]): void {
  const address = new URL(location.href);
  for (const key of keys) address.searchParams.delete(key);
  for (const [key, value] of link.searchParams) address.searchParams.set(key, value);
  address.hash = link.hash;
  // VitePress's router reads this on Back.
  history.replaceState({ scrollPosition: scrollY }, "");
  history.pushState({}, "", address);
  readAddress();
}

/** Keeps the reader's place through links, Back and a change of language. */
export function usePlace(): void {
  const router = useRouter();
  const translation = useTranslation();
  let carried: Place | undefined;

  function beforeLeaving(href: string): boolean {
    const link = new URL(href, location.href);
    const keys = keysOfFigure(link);
    if (keys) setFigure(link, keys);
    carried = link.pathname === translation.value?.split("?")[0] ? readingPlace() : undefined;
    return !keys;
  }

  async function arrive(place: Place | undefined): Promise<void> {
    readAddress();
    // The router scrolls first.
    await nextTick();
    hold(place ?? linkedPlace(location.hash));
  }

  onMounted(() => {
    router.onBeforeRouteChange = beforeLeaving;
    router.onAfterRouteChange = () => {
      const left: number | undefined = history.state?.scrollPosition;
      const place = carried ?? (left ? () => left : undefined);
      carried = undefined;
      return arrive(place);
    };
    // The router tells nothing of a link that stays on the page.
    addEventListener("click", ({ target, defaultPrevented }) => {
      const link = target instanceof Element && target.closest<HTMLAnchorElement>("a[href*='#']");
      if (link && defaultPrevented && link.pathname === location.pathname) {
        if (!link.matches(".header-anchor")) hold(linkedPlace(link.hash));
      }
    });
    void arrive(undefined);
  });
}
