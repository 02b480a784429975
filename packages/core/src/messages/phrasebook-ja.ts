import type { Phrasebook } from "./phrasebook.ts";
import { column, forCode, ja, option } from "./wording.ts";

const copyAgain = "バイナリファイルとしてコピーし直すか、モデルを保存し直してください。";

export const japanesePhrases: Phrasebook = {
  rowNumber: (index) => ja`${index + 1} 行目${forCode(`（添字 ${index}）`)}`,
  andMore: (shown, more) => `${shown} ほか ${more} 件`,
  noChoices: () => "選べるものがありません。",
  chooseFrom: (choices) => ja`${choices} から選んでください。`,
  didYouMean: (name) => `${name} の間違いではありませんか。`,

  boolean: () => "true か false",
  text: () => "文字列",
  number: () => "数値",
  atLeast: (least) => `${least} 以上の数値`,
  probability: () => "0 と 1 の間の数値",
  fraction: () => ja`${forCode("0 より大きく 1 以下の { fraction }", "50% のような割合")}`,
  wholeNumber: (least, most) => `${least} 以上${most === undefined ? "" : ` ${most} 以下`}の整数`,
  oneOf: (choices) => ja`${choices} のいずれか`,
  either: (first, second) => ja`${first}、または ${second}`,
  listOf: (item) => ja`各要素が「${item}」のリスト`,
  wrongOption: (caller, name, expected, got) =>
    ja`${forCode(`${caller}: `)}${option(name)} に ${got} は指定できません。
      指定できる値: ${expected}。`,
  unknownOption: (caller, name, advice) =>
    ja`${caller} にオプション ${name} はありません。${advice}`,

  unknownColumn: (name, advice) => ja`列 ${column(name)} がありません。${advice}`,
  infiniteCell: (name, cell, row) =>
    ja`列 ${column(name)} の ${row}が ${cell} です。有限の数値に直すか、欠損値にしてください。`,
  finiteNumber: () => "有限の数値",
  date: () => '日付（"2024-03-31" など）',
  localTimestamp: () => '時差付きの ISO 形式の文字列（"2024-03-31T09:00+02:00" など）',
  category: (example) => `カテゴリ（${example} など）`,
  wrongCell: (name, expected, row, cell) =>
    ja`列 ${column(name)} には${expected}が必要ですが、${row}は ${cell} です。
      値を直すか、欠損なら${forCode(" null に", "空欄に")}してください。`,
  unseenCategory: (name, cell) =>
    ja`列 ${column(name)} の ${cell} は訓練データになかったため、欠損値として扱います。`,

  notNumbers: () =>
    "区間と分位点は数値の予測に使えますが、このモデルはクラスを予測します。確率を使ってください。",
  notClasses: () =>
    "予測集合はクラスの予測に使えますが、このモデルは数値を予測します。区間を使ってください。",
  notTwoClasses: (target, count) =>
    ja`しきい値は 2 つのクラスの判定に使いますが、${column(target)} は
      ${count === 0 ? "数値です" : ` ${count} クラスです`}。`,
  nothingLeftOut: () =>
    ja`予測の確かさは学習時に取り分けた行から求めますが、このモデルにはその記録がありません。
      OOB 評価を有効にしたフォレストなど、自分を評価するモデルを学習してください。`,
  levelTooHigh: (highest, level) =>
    `このモデルが取り分けた行で求められる水準は ${highest} までです。${level} より低い水準を指定してください。`,

  drift: (name, change) =>
    ja`列 ${column(name)} が学習時と大きく異なります。${change}。
      データを確かめるか、同じような行で学習し直してください。`,
  driftMissing: (now, before) => `欠損が ${now}% の行にあります（学習時は ${before}%）`,
  driftUnknown: (now, before) =>
    `欠損か新しいカテゴリが ${now}% の行にあります（学習時は ${before}%）`,
  driftWild: (share, example) =>
    `${example} など ${share}% の値が、学習時の範囲から大きく外れています`,
  driftMoved: (share) => `少なくとも ${share}% の値が、学習時の分布からずれています`,

  unseenEntities: (name, count, rowCount) =>
    ja`列 ${column(name)} は、${rowCount} 行中 ${count} 行が学習時になかった値です。
      これらの行には、検証時の誤差も予測区間・予測集合も当てはまりません。
      ${option("groups", name)} を指定して学習してください。`,
  laterTimes: (name, count, rowCount) =>
    ja`列 ${column(name)} は、${rowCount} 行中 ${count} 行が学習データより後の時点です。
      時間順を考慮せずに検証したため、これらの行には検証時の誤差も予測区間・予測集合も当てはまりません。
      ${option("time", name)} を指定して学習してください。`,

  notModel: () =>
    ja`Bagwood のモデルファイルではありません。${forCode("save か ")}bagwood train で作ったファイルを
      指定してください。`,
  truncatedModel: (length) => `モデルファイルが ${length} バイトで途切れています。${copyAgain}`,
  alteredModel: () =>
    `モデルファイルが書き換えられています（チェックサムが合いません）。${copyAgain}`,
  newerModel: (found, newest) =>
    ja`モデルファイルの形式は ${found} ですが、このリリースが読めるのは形式 ${newest} までです。
      Bagwood を更新してください。`,
  invalidModel: (fault) =>
    `モデルファイルの内容が不正です（${fault}）。モデルを保存し直してください。`,
};
