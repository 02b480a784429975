// Rewrites src/csv from the packages that the tables are taken from (see NOTICE.md).
// usage: node scripts/import-tables.mjs SKLEARN/datasets/data PALMERPENGUINS/extdata
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

const [sklearnDirectory, penguinsDirectory] = process.argv.slice(2);

function readRows(directory, file) {
  const bytes = readFileSync(join(directory, file));
  const text = String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes).trim();
  return text.split(/\r?\n/).map((line) => line.split(/[, ]/));
}

function writeTable(name, header, rows) {
  const normalizeCell = (cell) =>
    cell === "NA" ? "" : Number.isNaN(Number(cell)) ? cell : Number(cell);
  const text = [header, ...rows].map((row) => row.map(normalizeCell).join(",")).join("\n");
  writeFileSync(
    new URL(`../src/csv/${name}.ts`, import.meta.url),
    "// Written by scripts/import-tables.mjs. Credit and licence are in NOTICE.md.\n" +
      `export const csv: string = \`${text}\`;\n`,
  );
}

/**
 * In scikit-learn's files, the first line has the shape and the class names, and the last column is
 * a class index.
 */
function readLabeledRows(file, labels) {
  const [first, ...rows] = readRows(sklearnDirectory, file);
  return rows.map((row) => row.with(-1, (labels ?? first.slice(2))[row.at(-1)]));
}

const splitWords = (text) => text.trim().split(/\s+/);

const [header, ...penguins] = readRows(penguinsDirectory, "penguins.csv").map(
  ([first, ...rest]) => [...rest, first],
);
writeTable("penguins", header, penguins);

writeTable(
  "iris",
  splitWords("sepal_length sepal_width petal_length petal_width species"),
  readLabeledRows("iris.csv"),
);

writeTable(
  "wine",
  splitWords(`alcohol malic_acid ash alcalinity_of_ash magnesium total_phenols flavanoids
    nonflavanoid_phenols proanthocyanins color_intensity hue od280_od315 proline cultivar`),
  readLabeledRows("wine_data.csv", ["A", "B", "C"]),
);

const measures = splitWords(`radius texture perimeter area smoothness compactness concavity
  concave_points symmetry fractal_dimension`);
writeTable(
  "breast-cancer",
  [
    ...["mean", "error", "worst"].flatMap((kind) => measures.map((name) => `${name}_${kind}`)),
    "diagnosis",
  ],
  readLabeledRows("breast_cancer.csv"),
);

const progression = readRows(sklearnDirectory, "diabetes_target.csv.gz");
writeTable(
  "diabetes",
  splitWords("age sex bmi bp s1 s2 s3 s4 s5 s6 progression"),
  readRows(sklearnDirectory, "diabetes_data_raw.csv.gz").map((row, i) => [
    ...row,
    ...progression[i],
  ]),
);
