import { cruise, type IForbiddenRuleType } from "dependency-cruiser";

const models = ["core", "bootstrap", "tree", "baselines", "ensemble", "decomposition"];

/** The siblings that each library's source may import. Tests may import any. */
export const mayImport: Readonly<Record<string, readonly string[]>> = {
  core: [],
  bootstrap: ["core"],
  tree: ["core"],
  datasets: ["core"],
  baselines: ["core"],
  read: ["core"],
  external: ["core"],
  ensemble: ["core", "bootstrap", "tree"],
  decomposition: ["core", "bootstrap"],
  diagnosis: models,
  parallel: models,
  onnx: models,
  cluster: ["core", "parallel"],
  report: ["core"],
};

// A sibling resolves to its folder, or keeps its name if the importer has not declared it.
const sibling = (name: string): string => `^(packages|@bagwood)/${name}(/|$)`;
const librarySource = "^packages/[^/]+/src/";
const nodeOnly = "-node\\.ts$|/src/node/";

const rules: IForbiddenRuleType[] = [
  ...Object.entries(mayImport).map(
    ([name, allowed]): IForbiddenRuleType => ({
      name: `layer-of-${name}`,
      from: { path: `^packages/${name}/src/` },
      to: {
        path: [sibling("[^/]+"), "^apps/"],
        pathNot: [name, ...allowed].map(sibling),
        // The report draws the others' results, so it may name their types.
        ...(name === "report" && { dependencyTypesNot: ["type-only"] }),
      },
    }),
  ),
  { name: "no-circles", from: {}, to: { circular: true } },
  {
    name: "siblings-by-package-name",
    from: { path: "^((?:packages|apps)/[^/]+)/" },
    to: { path: "^(packages|apps)/", pathNot: "^$1/", dependencyTypes: ["local"] },
  },
  {
    name: "no-node-built-ins-in-browser-code",
    from: {
      path: [librarySource, "^apps/docs/\\.vitepress/theme/"],
      pathNot: ["^packages/(cluster|external)/", nodeOnly],
    },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "node-only-files-behind-a-condition",
    from: { path: librarySource, pathNot: nodeOnly },
    to: { path: nodeOnly },
  },
  {
    name: "redis-only-in-cluster",
    from: { pathNot: "^packages/cluster/" },
    to: { path: "(^|node_modules/)(bullmq|ioredis|redis|@redis)(/|$)" },
  },
];

/** Returns a line for each import that breaks a rule, in the given folders of a checkout. */
export async function brokenRules(checkout: string, folders: string[]): Promise<string[]> {
  const { output } = await cruise(
    folders,
    {
      baseDir: checkout,
      validate: true,
      ruleSet: { forbidden: rules },
      tsPreCompilationDeps: true,
      exclude: { path: "\\.test\\.ts$" },
      doNotFollow: { path: "node_modules|/dist/" },
    },
    { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  );
  if (typeof output === "string") throw new Error(output);
  return output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`);
}
