// One round of gradient boosting: a tree grown depth by depth on the residuals (Friedman 2001).
import { reserve } from "../basics/memory";
import { drawFrom, resetOrder, swap } from "../basics/random";
import { reserveRecords } from "../basics/sort";
import { featureCount } from "../data/columns";
import { isCategorical } from "../data/ranks";
import { maxDepth, maxFeatures, symmetric } from "../settings";
import { beginTree, reserveOutput } from "../tree/output";
import { addClassLeaves, reserveClassLeaves } from "./class-leaves";
import { drawGrid, reserveGrid } from "./grid";
import { fillHistograms } from "./histogram";
import { findResiduals, leftOutError } from "./loss";
import { findPositions, hasBinForEach, MAX_BINS, reservePositions } from "./positions";
import { placeAllRows, reserveRows, width } from "./rows";
import { drawSample, listNewRows, reserveSample } from "./sample";
import { searchBins } from "./search-bins";
import { forgetSquares, reserveLevelSearch, searchLevels } from "./search-levels";
import { beginSheet, holdsParents, markTallied, reserveSheet } from "./sheet";
import { divideTips, forgetSplits, reserveSplits } from "./splits";
import { beginTips, mostTips, reserveTips, tipCount } from "./tips";
import { addValueLeaves, reserveValueLeaves } from "./value-leaves";

/** i32 per feature: a permutation, from which each depth draws without replacement. */
let featureOrder: usize = 0;

/** Reserves all that boosting on the loaded targets needs. */
export function reserveBoosting(): void {
  featureOrder = reserve(featureCount, 4);
  reserveRecords(MAX_BINS);
  reserveRows();
  reservePositions();
  reserveGrid();
  reserveSample();
  reserveTips();
  reserveSheet();
  reserveSplits();
  reserveLevelSearch();
  if (width === 1) reserveValueLeaves();
  else reserveClassLeaves();
  reserveOutput(mostTips(), width > 1 ? f64(mostTips()) * width : 0);
}

/** Takes up the rows that the host has written. */
export function beginFold(trainCount: i32, leftOutCount: i32): void {
  placeAllRows(trainCount, leftOutCount);
  for (let feature = 0; feature < featureCount; feature++) {
    findPositions(feature);
    if (hasBinForEach(feature)) drawGrid(feature);
  }
}

/** Takes up the scores that the host has written, on a new grid for each feature that needs one. */
export function beginRounds(): void {
  resetOrder(featureOrder, featureCount);
  for (let feature = 0; feature < featureCount; feature++) {
    if (!hasBinForEach(feature)) drawGrid(feature);
  }
  findResiduals();
}

/** Writes one more tree and adds it to the scores. Returns the left-out rows' error after it. */
export function boost(): f64 {
  drawSample();
  beginTree();
  beginTips();
  beginSheet(featureOrder);
  for (let depth = 0; depth < maxDepth; depth++) {
    searchFeatures(depth);
    divideTips();
  }
  if (width === 1) addValueLeaves();
  else addClassLeaves();
  return leftOutError();
}

/** In a symmetric tree all the tips share one split, and in any other each has its own. */
function searchFeatures(depth: i32): void {
  const sharing = symmetric ? tipCount : 1;
  const heirs = drawFeatures(depth);
  if (heirs > 0) listNewRows();
  forgetSplits();
  forgetSquares();
  for (let i = 0, tallied = 0; i < maxFeatures; i++) {
    const listed = featureOrder + (i << 2);
    if (i === tallied) {
      tallied += fillHistograms(listed, (i < heirs ? heirs : maxFeatures) - i, i < heirs);
    }
    const feature = load<i32>(listed);
    markTallied(feature, depth);
    if (isCategorical(feature)) searchLevels(feature, sharing);
    else searchBins(feature, sharing);
  }
}

/** Listing the new tips' rows costs more than subtraction saves on fewer features than this. */
const FEWEST_HEIRS = 3;

/** Draws a depth's features. The heirs, which inherit tallies, come first. Returns their count. */
function drawFeatures(depth: i32): i32 {
  let heirs = 0;
  for (let drawn = 0; drawn < maxFeatures; drawn++) {
    const feature = drawFrom(featureOrder, drawn, featureCount);
    if (holdsParents(feature, depth)) swap(featureOrder, heirs++, drawn);
  }
  return heirs < FEWEST_HEIRS ? 0 : heirs;
}
