// Each pattern tests a header that `normalizeHeader` has turned into lower-case words.

/** Splits `patientID`, `patient_id` and `Patient-ID` into the same words. */
export function normalizeHeader(header: string): string {
  return header
    .normalize("NFKC")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
}

const personNouns = `person customer cust client patient employee emp staff student pupil member user
  passenger guest applicant candidate respondent participant subject owner buyer seller driver doctor
  physician nurse teacher manager agent rep salesperson author player contact holder cardholder donor
  borrower tenant resident recipient sender worker subscriber voter parent child mother father spouse`;
const japanesePersonNouns =
  "顧客|お客様|患者|社員|従業員|職員|会員|生徒|学生|学籍|担当者?|利用者|ユーザー?|[回解]答者|被験者|契約者|購入者|応募者|申込者|受講者|選手|医師|個人";
const person = `((^| )(${personNouns.split(/\s+/).join("|")})( s)?|${japanesePersonNouns})`;
const numberSuffix = "( ?(number|num|no|nr|id))?";

export const headerPatterns = {
  /** A flag, a count or an attribute of an identifier, such as `has_email` or `calls_by_phone`. */
  derived: /^(has|is|uses|n|num|number of|count|total|avg|mean) | (by|per|via) /,
  /** The address or telephone of a facility identifies no person. */
  facility:
    /(^| )(store|shop|branch|server|school|hospital|restaurant|station|hotel) |店舗|支店|施設/,
  /** Things that are often named after people. */
  nonPerson:
    /(^| )(product|item|brand|model|make|company|firm|city|town|county|state|country|region|district|street|station|airport|school|store|shop|team|title|species|breed|variety|pet|dog|storm|hurricane|version|build)( |name|$)|商品|製品|会社|企業|市区?町?村?|都道府県|地域|駅|店/,
  email: /(^| )e? ?mail( ?addr(ess)?)?$|メール(アドレス)?$|メアド$/,
  phone: new RegExp(
    `(^| )((tele|cell|mobile|home|work)?phone|tel|telefon|mobile|cell|fax|msisdn)${numberSuffix}$|contact (number|no)$|(電話|携帯|fax)(番号)?$|連絡先$`,
  ),
  nationalId: new RegExp(
    `(^| )(ssn|nino|mrn|social ?security|national ?(id|insurance)|tax ?id|passport|drivers? (s )?licen[cs]e|nhs|medical record|my ?number)${numberSuffix}$|マイナンバー$|(個人|社会保障|保険証|被保険者|免許証?|旅券|パスポート|年金)番号$`,
  ),
  account: new RegExp(
    `(^| )((credit|debit) ?card|card|cc|pan|iban|bank account)${numberSuffix}$|(^| )(account|acct) ?(number|num|no)$|(カード|口座)番号$|クレジットカード$`,
  ),
  network: /(^| )(ip(v[46])?( ?addr(ess)?)?|mac ?addr(ess)?)$|(ip|mac) ?アドレス$/,
  address: /(^| )(street|home|postal|mailing)?addr(ess)?( line)?$|住所$|番地$/,
  userName:
    /(^| )(user ?name|(screen|login|display) ?name|nick ?name)$|^(user|login|handle)$|(ユーザー?|アカウント|ログイン)名$|(ニック|ハンドル|ユーザー?)ネーム$/,
  /** One part of a name, which different people share. */
  namePart:
    /(^| )((first|last|given|family|middle|maiden) ?name|surname|forename|[fl]name)$|^(姓|名|名字|苗字|せい|めい|セイ|メイ)$/,
  fullName: new RegExp(
    `(^| )(full|legal|real) ?name$|${person} ?(name|名)$|^name of( the)?${person}$|氏名|姓名|お名前|フリガナ$|ふりがな$`,
  ),
  /** Products have names too, so the values decide. */
  ambiguousName: /^(names?|nom|nombre|nome|名前|なまえ)$/,
  personRole: new RegExp(`${person}$`),
  personId: new RegExp(`${person} ?(id|uuid|guid|番号)$`),
  /** `patient number` may be a count, so the values decide. */
  personNumber: new RegExp(`${person} ?(number|num|no|nr|code|key|コード)$`),
};
