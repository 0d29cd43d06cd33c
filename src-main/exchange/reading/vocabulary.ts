/** What plants call their columns, qualities and states. These only spare a question: other words are asked about. */

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`
}

function whole(words: string): RegExp {
  return new RegExp(`^${anyOf(words)}$`, 'iu')
}

const DATE = `date datum fecha dato tarih tanggal päivämäärä дата 日期 日付 날짜`
const TIME = `time zeit uhrzeit hora hor[aá]rio tiempo tempo heure tijd aika czas godzina čas zaman waktu время 时间 時間 时刻 時刻 시간`

/** At the start of a heading, as in "Fecha y hora". Portuguese's "Data" is also an English word. */
export const TIME_WORD = new RegExp(
  `^${anyOf(`date.?.?.?time time.?stamp zeitstempel horodatage data(?:$|.*h?ora) 日期时间 时间戳 日時 ${DATE} ${TIME}`)}(?![\\p{L}\\d_])`,
  'iu',
)
export const DATE_NAME = new RegExp(anyOf(`${DATE} ^data$`), 'iu')
export const CLOCK_NAME = whole(`${TIME} hour hhmm(?:ss)? ora tid klo saat jam час`)

export const TAG_NAME = whole(`
  (?:tag|point|var|variable|signal|sensor|parameter|metric|measurement)[\\x20_]?(?:name|id|path)?
  etiqueta se[nñ]al punto par[aá]metro vari[aá]vel ponto sinal messstelle тег т[эе]г сигнал параметр 位号 标签 测点 点名 变量`)
/** These may as well number the lines, or name a lab's samples. */
export const VAGUE_TAG_NAME = whole(
  `(?:item|channel)[\\x20_]?(?:name|id)? name id nombre nome nom имя наименование 名称`,
)
export const VALUE_NAME = whole(`v?value val reading result (?:numeric|float|tag|var)[\\x20_]?value
  wert messwert valor valeur valore waarde värde wartość hodnota değer nilai значение 数值 值 値`)
export const UNIT_NAME =
  whole(`(?:eng\\w*[\\x20_.]*)?units? uom eu unidad(?:es|e)? einheit unité unità eenheid jednostka
  ед\\.?\\x20?изм\\.? единиц[аы](?:\\x20измерения)? 单位 單位 単位`)

/** Columns of words that tell about the work, and not about whether a value can be trusted. */
export const REMARK_NAME = new RegExp(
  anyOf(`shift crew operator user batch phase mode comment note remark descr source
    turno operador lote coment observa schicht kommentar смена оператор коммент описание 班 备注 描述`),
  'iu',
)

export const QUALITY_NOUN =
  anyOf(`quality validity calidad validez qualidade validade qualit[äeéàa]t? kwaliteit kvalit(?:et|a)
  jakość laatu kalite kualitas качество достоверность 质量 品质 品質 質量 품질`)
/** "Pump status" is a state, so these name a quality only with the right words under them. */
export const STATUS_NOUN = anyOf(`status estado situa[çc][ãa]o [ée]tat stato статус состояние 状态 狀態`)

const word = (words: string): string => `^${anyOf(words)}(?!\\p{L})`
const GOOD = word(`buen[oa]? bo[ma] bon(?:ne)? buon[oa] gut goed god bra hyvä dobr[aeyýáé] [iİ]yi baik
  хорош(?:о|ее|ая|ий) достоверн(?:о|ое) 好 良好? 좋음`)
const BAD = word(`mal[oa]? ruim má mau mauvaise? schlecht incert[oa] inciert[oa] dudos[oa] unsicher
  плох(?:о|ое|ая|ой) недостоверн(?:о|ое) 坏 差 不良 不好 나쁨`)

/** Words that are used of nothing but quality. */
export const QUALITY_CODE = new RegExp(`^(?:good|bad|uncertain|192$)|${GOOD}|${BAD}`, 'iu')
export const GOOD_CODE = new RegExp(
  `^(?:good|ok|valid|true|yes|normal)|${GOOD}|${word('v[áa]lid[oa] gültig норма 正常 有效')}`,
  'iu',
)
export const BAD_CODE = new RegExp(`^(?:bad|uncertain|questionable|invalid|false|no)|${BAD}`, 'iu')

const states = (words: string, state: number): [string, number][] =>
  words.split(/\s+/).map((each) => [each, state])

/** In small letters. */
export const STATES: ReadonlyMap<string, number> = new Map([
  ...states(
    `true on yes run running started open opened active
    verdadero sí si encendido encendida marcha operando funcionando abierto abierta verdadeiro sim ligado ligada aberto aberta
    wahr ja ein an offen vrai oui marche ouvert ouverte vero acceso aperto
    истина да вкл включен включено работа открыт открыто 是 开 开启 运行`,
    1,
  ),
  ...states(
    `false off no stop stopped idle closed close shut inactive
    falso apagado apagada parado parada detenido detenida cerrado cerrada não desligado desligada fechado fechada
    falsch nein aus zu geschlossen faux non arrêt fermé fermée spento chiuso
    ложь нет выкл откл выключен выключено отключен стоп останов закрыт закрыто 否 关 关闭 停止`,
    0,
  ),
])
