import ts from "typescript";

/** What a comment says that its line gives, if the whole comment is JSON. */
function statedResult(restOfLine: string): string | undefined {
  try {
    return JSON.stringify(JSON.parse(/^ *\/\/(.*)/.exec(restOfLine)![1]!));
  } catch {
    return undefined;
  }
}

/** The value that a statement shows: the only argument of `console.log`, or its own. */
function shownValue({ expression }: ts.ExpressionStatement): ts.Expression | undefined {
  const logs = ts.isCallExpression(expression) && expression.expression.getText() === "console.log";
  if (!logs) return expression;
  return expression.arguments.length === 1 ? expression.arguments[0] : undefined;
}

/** Rewrites each top-level `value; // JSON` of a program, so that it throws if the two differ. */
export function assertResults(code: string): string {
  const { statements } = ts.createSourceFile("sample.js", code, ts.ScriptTarget.Latest, true);
  const rewritten = statements.map((statement) => {
    const value = ts.isExpressionStatement(statement) && shownValue(statement);
    const stated = statedResult(code.slice(statement.end));
    if (!value || !stated) return statement.getText();
    return `assertEqual(JSON.stringify(${value.getText()}), ${JSON.stringify(stated)});`;
  });
  return ['import { strictEqual as assertEqual } from "node:assert";', ...rewritten].join("\n");
}
