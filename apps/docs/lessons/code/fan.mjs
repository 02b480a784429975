import { bumps } from "@bagwood/datasets";
import { decompose } from "@bagwood/decomposition";
import { decisionTree } from "@bagwood/tree";

const tree = decisionTree({ maxDepth: 3 });
const result = await decompose(tree, bumps({ noise: 0.3 }), {
  trainSize: 100,
  replicates: 41,
  testSize: 400,
  perPoint: true, // result.points holds every curve
  crossTerms: true,
  seed: 1,
});

const { error, noise, bias, variance, crossTerms } = result;
const terms = {
  error,
  noise,
  "bias²": bias,
  variance,
  "first cross term": crossTerms?.varianceCross,
  "second cross term": crossTerms?.biasCross,
};
for (const [name, term] of Object.entries(terms)) {
  console.log(name, term?.value.toFixed(4));
}
