import { formatDate } from '@shared/messages'

export function dayOf(time: number): string {
  return formatDate(time)
}

export function momentOf(time: number): string {
  return formatDate(time, { dateStyle: 'medium', timeStyle: 'short' })
}
