import { msg, type Message } from '../../messages'

/** The encodings that About this pack offers. */
export const ENCODINGS: readonly { value: string; label: Message }[] = [
  { value: 'utf-8', label: msg('encoding.unicode', { name: 'UTF-8' }) },
  { value: 'utf-16', label: msg('encoding.unicode', { name: 'UTF-16' }) },
  { value: 'windows-1252', label: msg('encoding.western', { name: 'Windows-1252' }) },
  { value: 'cp850', label: msg('encoding.western', { name: 'DOS 850' }) },
  { value: 'macintosh', label: msg('encoding.western', { name: 'Mac' }) },
  { value: 'windows-1250', label: msg('encoding.centralEuropean', { name: 'Windows-1250' }) },
  { value: 'iso-8859-2', label: msg('encoding.centralEuropean', { name: 'ISO-8859-2' }) },
  { value: 'windows-1257', label: msg('encoding.baltic', { name: 'Windows-1257' }) },
  { value: 'windows-1251', label: msg('encoding.cyrillic', { name: 'Windows-1251' }) },
  { value: 'koi8-r', label: msg('encoding.cyrillic', { name: 'KOI8-R' }) },
  { value: 'cp866', label: msg('encoding.cyrillic', { name: 'DOS 866' }) },
  { value: 'windows-1253', label: msg('encoding.greek', { name: 'Windows-1253' }) },
  { value: 'windows-1254', label: msg('encoding.turkish', { name: 'Windows-1254' }) },
  { value: 'windows-1255', label: msg('encoding.hebrew', { name: 'Windows-1255' }) },
  { value: 'windows-1256', label: msg('encoding.arabic', { name: 'Windows-1256' }) },
  { value: 'shift_jis', label: msg('encoding.japanese', { name: 'Shift-JIS' }) },
  { value: 'euc-jp', label: msg('encoding.japanese', { name: 'EUC-JP' }) },
  { value: 'gbk', label: msg('encoding.simplifiedChinese', { name: 'GBK' }) },
  { value: 'big5', label: msg('encoding.traditionalChinese', { name: 'Big5' }) },
  { value: 'euc-kr', label: msg('encoding.korean', { name: 'EUC-KR' }) },
]
