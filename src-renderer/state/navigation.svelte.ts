import { untrack } from 'svelte'
import { clearStaleMessages } from './notices.svelte'

export type ScreenProps = Record<string, unknown>

export interface Route {
  screen: string
  /** Plain data. */
  props: ScreenProps
}

/** Mirrored in session storage, which outlives a crashed page, so that the reload returns to the same screen. */
let trail = $state.raw<Route[]>(
  JSON.parse(sessionStorage.getItem('trail') ?? 'null') ?? [{ screen: 'home', props: {} }],
)

export function currentRoute(): Route {
  return trail[trail.length - 1]
}

/** Opens a screen afresh. One that is already on the way back is returned to, so that Back never goes in circles. */
export function go(screen: string, props: ScreenProps = {}): void {
  const earlier = trail.findIndex((route) => route.screen === screen)
  follow([...(earlier < 0 ? trail : trail.slice(0, earlier)), { screen, props }])
}

export function back(): void {
  if (trail.length > 1) follow(trail.slice(0, -1))
}

/** Sets the props that the current screen gets when Back returns to it, without opening it again now. */
export function rememberProps(props: ScreenProps): void {
  currentRoute().props = props
  mirror()
}

function follow(routes: Route[]): void {
  untrack(clearStaleMessages)
  trail = routes
  mirror()
}

function mirror(): void {
  try {
    sessionStorage.setItem('trail', JSON.stringify(trail))
  } catch {
    // A recording of millions of moves does not fit; a crash then returns to the screen before it.
  }
}
