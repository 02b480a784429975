import { DOMParser } from "linkedom";

/** An XML document, because linkedom escapes the attributes of no other kind in full. */
export function createDocument(): Document {
  return new DOMParser().parseFromString("<svg/>", "image/svg+xml") as unknown as Document;
}

/** Writes an element so that it parses the same as XML and inside HTML. */
export function serialize(element: Element): string {
  return element.outerHTML;
}
