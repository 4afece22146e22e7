import { readFileSync } from 'node:fs'
import { setLanguage, type Language } from '@shared/messages'

/** Shows the app in the language of a JSON file, so that a translation can be tried without a build. */
export function loadLanguageFile(file: string): void {
  setLanguage(JSON.parse(readFileSync(file, 'utf8')) as Language)
}
