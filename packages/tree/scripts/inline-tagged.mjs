// AssemblyScript's `@inline` decorator is not TypeScript, so the kernel writes it as a doc tag.
import { Node, NodeKind } from "assemblyscript";

/** A transform that inlines each function whose doc comment ends with `@inline`. */
export const inlineTagged = {
  afterParse({ sources }) {
    for (const { statements, text } of sources) {
      for (const statement of statements) {
        const { kind, range } = statement;
        if (kind !== NodeKind.FunctionDeclaration) continue;
        if (!/@inline\s+\*\/\s+(export )?$/.test(text.slice(0, range.start).slice(-40))) continue;
        const name = Node.createIdentifierExpression("inline", range);
        statement.decorators = [Node.createDecorator(name, null, range)];
      }
    }
  },
};
