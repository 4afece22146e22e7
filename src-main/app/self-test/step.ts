import type { Store } from '../../store/store'

export interface Step<Context> {
  /** What has been shown if it passes. */
  name: string
  /** Throws if the check fails. */
  run(context: Context): Promise<void>
}

/** The app as a player has it. */
export interface RunningApp {
  dataDir: string
  store: Store
  /** As a double click on the file does. */
  openFile(path: string): void
  /** By Electron's name for it, such as `Right`. */
  pressKey(key: string): void
  /** Waits until the window shows a board at rest, after this many moves. */
  awaitBoard(ply: number): Promise<void>
  until(isTrue: () => Promise<boolean>): Promise<void>
}

/** What a game adds to the self-test. */
export interface GameSelfTest {
  inWindow: Step<RunningApp>[]
  /** Once the store has been closed and opened again. */
  afterReopening: Step<Store>[]
}
