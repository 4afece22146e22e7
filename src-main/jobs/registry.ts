import { SOKOBAN_TASKS } from '../sokoban-services/tasks'

/** Everything that runs in a worker. Each task is loaded when first needed, so that a worker starts quickly. */
export const TASKS = {
  analyse: async () => (await import('./tasks/analyse')).analyse,
  answerQuery: async () => (await import('./tasks/answer-query')).answerQuery,
  explainLoss: async () => (await import('./tasks/explain')).explainLoss,
  explainStep: async () => (await import('./tasks/explain')).explainStep,
  forcedWin: async () => (await import('./tasks/forced-win')).forcedWin,
  generate: async () => (await import('./tasks/generate')).generate,
  grade: async () => (await import('./tasks/grade')).grade,
  makeDailyBoard: async () => (await import('./tasks/make-daily-board')).makeDailyBoard,
  outlineHint: async () => (await import('./tasks/outline-hint')).outlineHint,
  paramsOfBoard: async () => (await import('./tasks/params-of-board')).paramsOfBoard,
  positionKey: async () => (await import('./tasks/position-key')).positionKey,
  readBoardSet: async () => (await import('./tasks/read-board-set')).readBoardSet,
  readSave: async () => (await import('./tasks/read-save')).readSave,
  winsWithin: async () => (await import('./tasks/wins-within')).winsWithin,
  ...SOKOBAN_TASKS,
}

export type TaskName = keyof typeof TASKS
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>
export type TaskInput<Name extends TaskName> = Parameters<Task<Name>>[0]
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>
export type TaskProgress<Name extends TaskName> =
  Parameters<Task<Name>> extends [unknown, { report(progress: infer Progress): void }] ? Progress : never
