/** The page's own document. */
export function createDocument(): Document {
  return document;
}

/** Writes an element so that it parses the same as XML and inside HTML. */
export function serialize(element: Element): string {
  return new XMLSerializer().serializeToString(element);
}
