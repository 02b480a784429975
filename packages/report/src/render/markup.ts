import { printable } from "../text.ts";

/** Text that is already HTML. Whatever else goes into a page is escaped on the way. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** `null`, `undefined` and `false` write nothing, so that `condition && html`…`` reads well. */
export type Content = Markup | string | number | null | undefined | false | readonly Content[];

function write(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === null || content === undefined || content === false) return "";
  if (typeof content === "object") return content.map(write).join("");
  return printable(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template tag that escapes what it is given. */
export function html(pieces: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(pieces.map((piece, k) => piece + write(contents[k])).join(""));
}
