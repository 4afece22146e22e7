// Pictures every screen and dialog, small and large, light and dark: npm run screenshots [-- TOUR…]
// The tour `readme`, which runs only when named, takes the README's pictures again.
// With `pseudo` among the names, the app is in the pseudo-language.
import { join } from 'node:path'
import { launchApp, launchInPseudoLanguage, resizeWindow, ROOT } from '../support/app'
import { setTextScale, setTheme } from './appearance'
import { takeReadmePictures } from './readme-pictures'
import { SIDE_TOURS } from './side-tours'
import { largeLibrary, TOURS } from './tours'

const FOLDER = join(ROOT, 'out/screenshots')
const VIEWS = [
  { name: 'light', theme: 'light', width: 1280, height: 800, text: 1 },
  { name: 'small-dark', theme: 'dark', width: 800, height: 600, text: 1 },
  { name: 'big-text', theme: 'light', width: 800, height: 600, text: 2 },
  { name: 'large-dark', theme: 'dark', width: 3840, height: 2160, text: 1 },
] as const

const launch = process.argv.includes('pseudo') ? launchInPseudoLanguage : launchApp
const chosen = process.argv.slice(2).filter((name) => name !== 'pseudo')

for (const [tourName, tour] of Object.entries({ ...TOURS, ...SIDE_TOURS, largeLibrary })) {
  if (chosen.length > 0 && !chosen.includes(tourName)) continue
  const running = await launch()
  await tour(running, async (name) => {
    for (const view of VIEWS.toReversed()) {
      await setTheme(running, view.theme)
      await setTextScale(running, view.text)
      await resizeWindow(running, view.width, view.height)
      await running.page.waitForTimeout(300)
      await running.page.screenshot({ path: join(FOLDER, `${name}-${view.name}.png`) })
    }
  })
  await running.close()
}
if (chosen.includes('readme')) await takeReadmePictures()
console.log(`The pictures are in ${FOLDER}`)
