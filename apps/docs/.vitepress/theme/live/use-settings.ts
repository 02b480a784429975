import { type ComputedRef, computed, onMounted, ref } from "vue";
import { query, readAddress } from "../address.ts";
import type { Figure, Setting, Settings } from "./definition.ts";

const initialSeed = 1;
export const largestSeed = 999_999;

export interface LiveSettings {
  readonly settings: ComputedRef<Settings>;
  /** The parts of the address, such as `"depth=abc"`, that no control can take. */
  readonly refused: ComputedRef<string[]>;
  /** Whether the address differs from the figure's defaults. */
  readonly changed: ComputedRef<boolean>;
  /** The settings' names in the address. */
  readonly addressKeys: readonly string[];
  set(key: string, value: Setting): void;
  reset(): void;
}

interface Field {
  /** Its name in the address. */
  readonly name: string;
  readonly initial: Setting;
  parse(text: string): Setting | undefined;
}

function fieldsOf({ controls, seedKey = "seed" }: Figure): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const [key, { initial, values }] of Object.entries(controls)) {
    fields.set(key, {
      name: key,
      initial,
      parse: (text) => values.find((value) => String(value) === text),
    });
  }
  return fields.set("seed", {
    name: seedKey,
    initial: initialSeed,
    parse: (text) => (/^\d+$/.test(text) && Number(text) <= largestSeed ? Number(text) : undefined),
  });
}

/** A figure's settings, kept in the query of the page's address. Defaults are left out of it. */
export function useSettings(figure: Figure): LiveSettings {
  const fields = fieldsOf(figure);
  // The page was rendered ahead with the defaults, and a first render must match it.
  const mounted = ref(false);
  onMounted(() => {
    readAddress();
    mounted.value = true;
  });

  const given = computed(() => {
    const parameters = new URLSearchParams(mounted.value ? query.value : "");
    return Array.from(fields, ([key, { name, initial, parse }]) => {
      const text = parameters.get(name);
      return { key, name, text, initial, value: text === null ? initial : parse(text) };
    });
  });

  function write(changes: readonly (readonly [string, Setting])[]): void {
    const address = new URL(location.href);
    for (const [key, value] of changes) {
      const { name, initial } = fields.get(key)!;
      if (value === initial) address.searchParams.delete(name);
      else address.searchParams.set(name, String(value));
    }
    history.replaceState(history.state, "", address);
    readAddress();
  }

  return {
    // The same object while nothing differs, so that another figure's control restarts no work.
    settings: computed((before?: Settings) => {
      const now = given.value.map(({ key, value, initial }) => [key, value ?? initial] as const);
      return before && now.every(([key, value]) => before[key] === value)
        ? before
        : Object.fromEntries(now);
    }),
    refused: computed(() =>
      given.value.flatMap(({ name, text, value }) =>
        value === undefined ? `${name}=${text}` : [],
      ),
    ),
    changed: computed(() => given.value.some(({ value, initial }) => value !== initial)),
    addressKeys: Array.from(fields.values(), ({ name }) => name),
    set: (key, value) => write([[key, value]]),
    reset: () => write(Array.from(fields, ([key, { initial }]) => [key, initial])),
  };
}
