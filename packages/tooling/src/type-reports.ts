import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from "@microsoft/api-extractor";
import { libraries, root } from "./workspace.ts";

/** A path that users may import. */
export interface Entry {
  /** Such as `tree` or `tree-plain`. */
  readonly name: string;
  readonly folder: string;
  readonly declarations: string;
}

export const entries: readonly Entry[] = libraries.flatMap(({ folder, exports = {} }) =>
  Object.entries(exports)
    .filter(([path]) => !/^\.\/(internal|worker|external-module|package\.json)/.test(path))
    .map(([path, file]) => ({
      name: posix.join(posix.basename(folder), path).replace("/", "-"),
      folder: join(root, folder),
      declarations: join(root, folder, file.replace(/\.js$/, ".d.ts")),
    })),
);

function configure({ name, folder, declarations }: Entry, out: string): ExtractorConfig {
  const silent = { default: { logLevel: ExtractorLogLevel.None, addToApiReportFile: false } };
  const compilerOptions = { module: "nodenext", strict: true, skipLibCheck: true, types: ["node"] };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: out,
        reportTempFolder: join(out, "drafts"),
        // A type is public if a public signature mentions it, whether or not it is exported.
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}

/** Has API Extractor describe each entry, working in the folder `out`. Returns reports by name. */
export function typeReports(out: string): Map<string, string> {
  const compilerState = CompilerState.create(configure(entries[0]!, out), {
    additionalEntryPoints: entries.map(({ declarations }) => declarations),
  });
  return new Map(
    entries.map((entry) => {
      const { succeeded } = Extractor.invoke(configure(entry, out), {
        compilerState,
        localBuild: true,
        messageCallback(message) {
          message.handled = message.logLevel !== ExtractorLogLevel.Error;
        },
      });
      if (!succeeded) throw new Error(`API Extractor could not describe ${entry.name}.`);
      // Its comments say only which parts have documentation.
      const report = readFileSync(join(out, `${entry.name}.api.md`), "utf8");
      return [entry.name, /```ts\n([\s\S]*)```/.exec(report)![1]!.replace(/^ *\/\/.*\n/gm, "")];
    }),
  );
}
