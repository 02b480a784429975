// Rewrites each `for` and `while` as `if (test) do … while (test)`. V8 moves invariant work, such as
// making a vector constant, out of a WebAssembly loop only when the loop's test is at its end.
import { Node, NodeKind } from "assemblyscript";

/** A transform for the AssemblyScript compiler. */
export const invertLoops = {
  afterParse({ sources }) {
    for (const source of sources) if (!source.isLibrary) rewrite(source.statements);
  },
};

/** Replaces the loops under a syntax node, innermost first. Says if a `continue` there is still open. */
function rewrite(parent) {
  let continues = parent.kind === NodeKind.Continue;
  for (const [key, child] of Object.entries(parent)) {
    if (!(child instanceof Node || Array.isArray(child))) continue;
    const childContinues = rewrite(child);
    const isLoop = child.kind === NodeKind.For || child.kind === NodeKind.While;
    // A `continue` would skip the step that moves to the end of the body, so such a loop stays.
    if (isLoop && child.condition && !childContinues) parent[key] = inverted(child);
    continues ||= childContinues && !isLoop;
  }
  return continues;
}

function inverted({ initializer, condition, incrementor, body, range }) {
  const block = (...statements) => Node.createBlockStatement(statements.filter(Boolean), range);
  const step = incrementor && Node.createExpressionStatement(incrementor);
  const loop = Node.createDoStatement(block(body, step), condition, range);
  return block(initializer, Node.createIfStatement(condition, loop, null, range));
}
