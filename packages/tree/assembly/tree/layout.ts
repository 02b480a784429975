// A node's 16 bytes. src/packed-tree.ts describes the layout, and reads it on the host.

/** Offset of the i32 that holds the feature, shifted up past the flags. */
export const TEST = 8;
/** Offset of the i32 index of the left child, which is 0 in a leaf. */
export const LEFT = 12;

export const MISSING_LEFT = 1;
export const LEVEL_MASK = 2;
export const LEVEL_LIST = 4;
export const FLAG_BITS = 3;
