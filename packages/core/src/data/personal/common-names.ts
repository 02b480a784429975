// Frequent personal names. A column is judged by the fraction of its values that match, so the
// lists need only cover a part of any population.

export const givenNames: ReadonlySet<string> = new Set(
  `aaron adam ahmed aisha akira alan albert alex alexander ali alice amanda amir amy ana andrea
  andrew angela ann anna anne anthony antonio arjun arthur ashley barbara ben benjamin betty bob
  brandon brenda brian bruce carl carlos carol catherine charles charlie chen chloe chris christina
  christine christopher claire cynthia dan daniel dave david deborah debra dennis diana diego dmitri
  donald donna dorothy douglas edward elena elizabeth ella emily emma eric erin ethan eva eve fatima
  fiona francesco frank gary george giulia grace greg gregory hana hanako hannah hans harry heather
  heidi helen henry hiroshi hugo ian isabella ivan jack jacob james jane janet jason jean jeffrey
  jennifer jeremy jerry jessica joan joe john jonathan jose josé joseph joshua joyce juan judith
  judy julia julie justin karen kate katherine kathleen keith kelly ken kenji kenneth kevin kimberly
  kyle larry laura lauren leo liam lily linda lisa lucas lucy luis marco margaret maria maría marie
  mark martha mary matthew megan mei melissa mia michael michelle miguel mike mohamed mohammed
  muhammad nancy naoko nathan nicholas nicole nina noah nora olga oliver olivia omar oscar pamela
  patricia patrick paul pedro peter pierre priya rachel rahul raj raymond rebecca richard robert
  ronald rosa ruth ryan sakura sam samantha samuel sandra sara sarah scott sean sharon sofia sophia
  sophie stephanie stephen steve steven susan takashi taro thomas timothy tina tom tyler victor
  walter wei wendy william yuki zachary zoe`.split(/\s+/),
);

export const familyNames: ReadonlySet<string> = new Set(
  `adams allen anderson baker brown campbell carter chen clark davies davis doe dubois evans
  fernandez fischer flores garcia garcía gonzalez gupta harris hernandez ito ivanov jackson johnson
  jones kato khan kim kobayashi kowalski kumar lee lewis li liu lopez martin martinez meyer miller
  mitchell moore müller murphy nakamura nelson nguyen novak okafor patel perez ramirez rivera roberts
  robinson rodriguez rossi sanchez sato schmidt schneider sharma silva singh smith suzuki takahashi
  tanaka taylor thompson torres walker wang watanabe williams wilson wright yamada yamamoto yang
  zhang`.split(/\s+/),
);

export const japaneseFamilyNames: ReadonlySet<string> = new Set(
  `佐藤 鈴木 高橋 田中 伊藤 渡辺 渡邊 山本 中村 小林 加藤 吉田 山田 佐々木 山口 松本 井上 木村 斎藤 斉藤
  清水 山崎 池田 橋本 阿部 石川 山下 中島 石井 小川 前田 岡田 長谷川 藤田 後藤 近藤 村上 遠藤 青木 坂本
  福田 太田 西村 藤井 金子 岡本 藤原 中野 三浦 原田 中川 松田 竹内 小野 田村 中山 和田 石田 森田 上田
  内田 柴田 酒井 宮崎 横山 高木 安藤 宮本 大野 小島 工藤 谷口 今井 丸山 高田 増田 藤本 村田 武田 上野`.split(
    /\s+/,
  ),
);
