import { counted, type Piece, showCount, spell } from "@bagwood/core/internal/messages";
import { type ComputedRef, computed } from "vue";
import { useLanguage } from "../language.ts";
import { fieldSpelling } from "./fields.ts";
import { choices } from "./state.ts";
import type { Plan } from "./worker.ts";

const en = {
  chooseHeading: "1. Choose a table",
  drop: "Drop a file here, or",
  browse: "Choose a file",
  formats: "CSV or other delimited text, Excel (.xlsx), Parquet or JSON",
  folder: (name: string) => `“${name}” is a folder. Open it, and drop one of its files here.`,
  samplesLead: "Or try a sample:",
  samples: {
    penguins: "Penguins",
    diabetes: "Diabetes",
    "breast-cancer": "Breast cancer",
    wine: "Wine",
  },
  size: (rows: number, columns: number) => `${counted(rows, "row")}, ${counted(columns, "column")}`,
  readOptions: "Read options",
  readHelp:
    "Rows count from 1, as in an editor or a spreadsheet. Put a comma and a space between missing values: -999,9 is one number.",
  automatic: "automatic",
  none: "none",
  byDefault: (value: string) => `${value} (default)`,
  targetHeading: "2. Choose what to predict",
  plan: ({ task, rowCount, featureCount, classCount }: Plan) =>
    `${task === "regression" ? "Regression" : `Classification into ${counted(classCount, "class", "classes")}`}. ` +
    `Rows used: ${showCount(rowCount)}. Features: ${showCount(featureCount)}.`,
  columns: "Columns",
  roleOf: (column: string) => `Use of ${column}`,
  types: {
    numeric: "number",
    categorical: "category",
    date: "date",
    time: "time",
    duration: "duration",
    empty: "empty",
  },
  rolesHelp:
    "Identifiers and free text are left out unless you keep them. A time column has the model " +
    "scored on later rows only, and a groups column keeps related rows together. " +
    "To diagnose a model of your own, mark the columns that hold its predictions of rows it has not seen.",
  modelOptions: "Model settings",
  learner: "Learner",
  bagged: "Average its fits to bootstrap samples",
  searchOptions: "Diagnosis settings",
  values: "Values, as in 2, 4, 8",
  notes: (notes: number) => `Notes from reading the data (${notes})`,
  diagnose: "Diagnose",
  cancel: "Cancel",
  busy: {
    open: "Reading…",
    prepare: "Checking the columns…",
    diagnose: "Diagnosing…",
    train: "Training the model…",
  },
  failed: {
    open: "The file could not be read.",
    prepare: "The table cannot be used this way.",
    diagnose: "The diagnosis could not be made.",
    train: "The model could not be trained.",
  },
  tryHint: (option: string) => `Try ${option}`,
  tryAgain: "Try again",
  reportHeading: "3. Read the report",
  findingsSoFar: "These are the findings so far. The remedies and the verdict will follow.",
  unfinished: "The diagnosis was stopped, so there are findings but no verdict.",
  skipOthers: "Skip the other learners",
  outdated:
    "The choices above have changed since this report. Diagnose again to bring it up to date.",
  apply: "Apply and diagnose again",
  downloadRows: "Download the rows as CSV",
  downloadReport: "Download the report",
  downloadModel: "Download the model",
  downloadBest: "Download the recommended model",
};

const ja: typeof en = {
  chooseHeading: "1. 表を選ぶ",
  drop: "ここにファイルをドロップ、または",
  browse: "ファイルを選択",
  formats: "CSV などの区切りテキスト、Excel（.xlsx）、Parquet、JSON",
  folder: (name) => `「${name}」はフォルダです。中のファイルを 1 つドロップしてください。`,
  samplesLead: "サンプルで試す：",
  samples: { penguins: "ペンギン", diabetes: "糖尿病", "breast-cancer": "乳がん", wine: "ワイン" },
  size: (rows, columns) => `${showCount(rows)} 行、${showCount(columns)} 列`,
  readOptions: "読み込みの設定",
  readHelp:
    "行番号は、エディタや表計算ソフトと同じく 1 から数えます。欠損を表す値が複数あるときは、カンマと空白で区切ります（-999,9 は 1 つの数値です）。",
  automatic: "自動",
  none: "なし",
  byDefault: (value) => `${value}（既定）`,
  targetHeading: "2. 予測する列を選ぶ",
  plan: ({ task, rowCount, featureCount, classCount }) =>
    `${showCount(rowCount)} 行と ${showCount(featureCount)} 個の特徴量を使った、` +
    `${task === "regression" ? "回帰" : `${showCount(classCount)} クラスの分類`}です。`,
  columns: "列の扱い",
  roleOf: (column) => `${column} の扱い`,
  types: {
    numeric: "数値",
    categorical: "カテゴリ",
    date: "日付",
    time: "時刻",
    duration: "時間",
    empty: "値なし",
  },
  rolesHelp:
    "識別子や自由記述の列は、「必ず使う」にしない限り除外されます。「時点」を指定すると後の時点の行だけで評価し、" +
    "「グループ」を指定すると関連する行をひとまとまりに扱います。" +
    "手元のモデルを診断するには、学習に使っていない行への予測が入った列を指定します。",
  modelOptions: "モデルの設定",
  learner: "学習器",
  bagged: "ブートストラップ標本で学習して平均する",
  searchOptions: "診断の設定",
  values: "試す値（例：2, 4, 8）",
  notes: (notes) => `読み込み時のメモ（${notes} 件）`,
  diagnose: "診断する",
  cancel: "中止",
  busy: {
    open: "読み込み中…",
    prepare: "列を確認中…",
    diagnose: "診断中…",
    train: "モデルを学習中…",
  },
  failed: {
    open: "ファイルを読み込めませんでした。",
    prepare: "この指定では表を使えません。",
    diagnose: "診断できませんでした。",
    train: "モデルを学習できませんでした。",
  },
  tryHint: (option) => `${option}で試す`,
  tryAgain: "もう一度試す",
  reportHeading: "3. レポートを読む",
  findingsSoFar: "ここまでの結果です。改善策と判定は、このあと表示します。",
  unfinished: "診断を途中で止めたため、判定はありません。",
  skipOthers: "ほかの学習器を省略する",
  outdated: "このレポートの作成後に、上の指定が変わりました。反映するには、診断し直してください。",
  apply: "適用して診断し直す",
  downloadRows: "行ごとの結果（CSV）をダウンロード",
  downloadReport: "レポートをダウンロード",
  downloadModel: "モデルをダウンロード",
  downloadBest: "おすすめのモデルをダウンロード",
};

/** The page's words in its language. */
export function useWords(): ComputedRef<typeof en> {
  const language = useLanguage();
  return computed(() => ({ en, ja })[language.value]);
}

/** Writes a library's message in the page's language, with its options as the page's fields. */
export function useSay(): (piece: Piece) => string {
  const language = useLanguage();
  const spelling = computed(() => fieldSpelling(language.value, choices.value));
  return (piece) => spell(piece, spelling.value);
}
