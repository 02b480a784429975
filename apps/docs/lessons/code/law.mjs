import { friedman1 } from "@bagwood/datasets";
import { correlation } from "@bagwood/decomposition";
import { randomForest } from "@bagwood/ensemble";

const forest = randomForest({ nEstimators: 50, maxFeatures: 3 });
const options = { replicates: 21, testSize: 300, seed: 1 };
const result = await correlation(forest, friedman1(), options);

console.log("ρ", result.rho.value.toFixed(3));
console.log("σ²", result.memberVariance.value.toFixed(3));
console.log("ρσ²", result.floor.value.toFixed(3));
