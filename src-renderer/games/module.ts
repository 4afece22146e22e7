import type { Component } from 'svelte'
import type { Reason } from '@shared/coach'
import type { Grid } from '@shared/game'
import type { Label } from '@shared/messages'
import type { CommandTable, KeyScope } from '../input/command'
import type { GameSession } from '../play/game-session.svelte'
import type { BareBoardProps } from '../play/scratch/bare-board'
import type { Icon } from '../ui/icon'

/** A dynamic import of a component, so that it is not loaded at start-up. */
export type Lazy<Props extends object = Record<string, never>> = () => Promise<{ default: Component<Props> }>

/** A screen gets the props that were given to `go`, which the compiler cannot check. */
export type LazyScreen = Lazy<never>

/** What the home screen says about a game under way. */
export interface Resumption {
  caption: string
  grid?: Grid
  /** The ID of the stage that it belongs to. */
  stage?: string
  /** The player has won it, so the course leads on instead. */
  isWon?: boolean
}

/** The window's side of a game. */
export interface GameModule {
  name: string
  /** The whole game in a few words, for a child. */
  tagline: Label
  /** Tints the game's card; any CSS colour. */
  colour: string
  /** Fills its positioned parent with the game under way, or with an inviting sample if there is no `grid`. */
  picture: Lazy<{ grid?: Grid; stage?: string }>
  /** Plain headings, paragraphs and lists. */
  rules: Lazy
  keyScopes: KeyScope[]
  /** The commands that its companions keep live on every screen. */
  everywhere?: CommandTable[]
  /** For a game whose boards are generated: a `PlayFrame` around its board. The shell supplies the rest. */
  board?: Lazy<{ session: GameSession }>
  /** Its own buttons, for the banner that says why the position on the board is lost. */
  reasonActions?: Lazy<{ session: GameSession; reason: Reason }>
  /** Its board alone, for a scratch session such as a position to practise. */
  bareBoard: Lazy<BareBoardProps>
  /** Screens of its own, by name. One named after the game is opened to play it. */
  screens?: Record<string, LazyScreen>
  /** For a game that is not generated. */
  resumption?(): Promise<Resumption | undefined>
  /** Its screens that the home screen offers. */
  links?: { label: Label; icon: Icon; screen: string }[]
  /** Its fields on the Settings screen. */
  settings?: Lazy
  /** A section of its own at the end of the Review panel. */
  reviewSection?: Lazy<{ session: GameSession }>
  /** Mounted on every screen, for commands and work that outlive one. */
  companions?: Lazy[]
}
